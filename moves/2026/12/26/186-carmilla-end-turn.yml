player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- e3 to f3
- g7 to f6
- d7 to h3
- e7 to b3
