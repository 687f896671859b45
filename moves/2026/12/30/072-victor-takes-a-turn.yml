player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 8
place:
  - ash archer on a7
  - spark on g7
  - fire energy generator on f8
attack:
  - a3 at b4
  - a7 at b4
  - h2 at player
  - g7 at e7
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 8
march:
  - h2 to b2
  - a3 to d2
  - a7 to d4
