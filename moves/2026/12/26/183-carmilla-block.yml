player: carmilla_bot
game: sourcery
move: block
duel: 1
blockers:
- d3 against f2
