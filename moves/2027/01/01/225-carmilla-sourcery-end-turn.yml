# Nday 15
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 8
march:
  - c6 to b5
  - b7 to b6
