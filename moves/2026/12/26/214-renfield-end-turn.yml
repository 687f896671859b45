player: renfield_bot
game: sourcery
move: end-turn
duel: 2
march:
- h7 to e2
