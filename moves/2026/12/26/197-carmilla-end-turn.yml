player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- e3 to c3
- d3 to a2
- g5 to h5
- e7 to g3
- f7 to f3
