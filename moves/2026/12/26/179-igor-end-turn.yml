player: igor_bot
game: sourcery
move: end-turn
duel: 1
march:
- d2 to g5
- f2 to e5
