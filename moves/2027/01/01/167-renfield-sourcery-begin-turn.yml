# Nday 12
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 1
place:
  - fire energy generator on c1
  - quantum mana generator on b1
  - fire energy generator on e1
---
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 1
