player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- h3 to e3
- b3 to f2
- f6 to g5
- h7 to d3
