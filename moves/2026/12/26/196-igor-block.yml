player: igor_bot
game: sourcery
move: block
duel: 1
blockers:
- h7 against e7
- b2 against e3
