player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 12
place:
  - ash archer on b7
  - cinder imp on g7
  - spark on a7
attack:
  - a7 at c7
  - b7 at c7
  - h2 at player
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 12
march:
  - h2 to d2
  - h4 to h2
  - b7 to e4
  - g7 to e2
