player: victor_bot
game: sourcery
move: end-turn
duel: 2
march:
- d2 to d6
- f2 to d7
