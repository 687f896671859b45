player: carmilla_bot
game: sourcery
move: block
duel: 1
blockers:
- f3 against h2
