# Nday 13
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 5
place:
  - spark on d2
  - spark on f2
  - ash archer on b2
attack:
  - b2 at a3
  - d2 at a3
  - f2 at a3
---
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 5
march:
  - b2 to c5
