player: victor_bot
game: sourcery
move: block
duel: 2
blockers:
- d6 against c7
