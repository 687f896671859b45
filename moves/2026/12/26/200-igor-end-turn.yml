player: igor_bot
game: sourcery
move: end-turn
duel: 1
march:
- g7 to e7
- a4 to b7
- h2 to h6
- e2 to g6
