player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 10
place:
  - salamander on g7
  - ball lightning on e7
  - quantum mana generator on a8
attack:
  - d2 at player
  - d4 at player
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 10
march:
  - d2 to h2
  - d4 to f4
  - g7 to h4
  - e7 to b2
