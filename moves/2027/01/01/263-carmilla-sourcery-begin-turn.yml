# Nday 17
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 10
place:
  - wraith on g7
  - skeleton on a7
  - death energy generator on a8
attack:
  - g7 at h7
  - b5 at player
---
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 10
march:
  - b5 to a6
  - b6 to d2
  - g7 to c2
  - a7 to e4
