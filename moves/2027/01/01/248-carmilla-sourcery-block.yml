# Nday 16
player: carmilla_bot
game: sourcery
move: block
duel: 1
turn: 9
blockers:
  - b6 against f2
