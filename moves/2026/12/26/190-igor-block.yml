player: igor_bot
game: sourcery
move: block
duel: 1
blockers:
- b2 against h3
