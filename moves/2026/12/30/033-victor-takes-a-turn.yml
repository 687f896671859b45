player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 2
place:
  - fire energy generator on b8
  - quantum mana generator on g8
  - quantum mana generator on d8
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 2
