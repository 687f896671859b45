# Nday 17
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 9
march:
  - c7 to h7
  - b2 to b4
