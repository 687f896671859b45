player: renfield_bot
game: sourcery
move: end-turn
duel: 2
march:
- f7 to g6
- c7 to a4
