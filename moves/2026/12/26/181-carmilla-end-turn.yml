player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- h6 to g7
- c7 to e3
- h7 to d3
