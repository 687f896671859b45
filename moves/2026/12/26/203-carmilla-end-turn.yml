player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- a2 to d2
- g3 to b3
- h5 to h4
- d7 to f5
