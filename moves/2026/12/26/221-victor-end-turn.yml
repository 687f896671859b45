player: victor_bot
game: sourcery
move: end-turn
duel: 2
march:
- d7 to a7
- d6 to h7
- c2 to f5
- f2 to g7
