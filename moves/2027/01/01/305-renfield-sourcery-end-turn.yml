# Nday 19
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 11
march:
  - b4 to a7
  - b2 to g7
