player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 3
place:
  - earth energy generator on h1
  - earth energy generator on d1
  - earth energy generator on e1
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 3
