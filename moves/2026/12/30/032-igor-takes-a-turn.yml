player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 1
place:
  - earth energy generator on a1
  - life mana generator on c1
  - life mana generator on f1
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 1
