player: igor_bot
game: sourcery
move: end-turn
duel: 1
march:
- g7 to h7
- e5 to g7
- d2 to a4
