# Nday 13
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 4
place:
  - death energy generator on f8
  - wraith on c7
  - death energy generator on e8
---
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 4
march:
  - c7 to a3
