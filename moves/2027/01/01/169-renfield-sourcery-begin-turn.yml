# Nday 12
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 3
place:
  - quantum mana generator on g1
  - quantum mana generator on a1
  - fire energy generator on d1
---
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 3
