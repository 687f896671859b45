player: igor_bot
game: sourcery
move: end-turn
duel: 1
march:
- h5 to g7
- f2 to e5
