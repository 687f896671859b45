player: renfield_bot
game: sourcery
move: block
duel: 2
turn: 8
blockers:
  - b6 against e7
