player: carmilla_bot
game: sourcery
move: block
duel: 1
blockers:
- f2 against d2
