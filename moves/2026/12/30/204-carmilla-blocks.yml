player: carmilla_bot
game: sourcery
move: block
duel: 2
turn: 9
blockers:
  - b6 against f2
