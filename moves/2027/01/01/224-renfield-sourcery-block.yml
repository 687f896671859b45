# Nday 15
player: renfield_bot
game: sourcery
move: block
duel: 1
turn: 8
blockers:
  - b6 against e7
