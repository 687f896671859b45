player: igor_bot
game: sourcery
move: end-turn
duel: 1
march:
- g5 to f7
- f2 to h5
