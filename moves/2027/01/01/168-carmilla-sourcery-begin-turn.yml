# Nday 12
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 2
place:
  - death energy generator on c8
  - darkness mana generator on h8
  - darkness mana generator on b8
---
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 2
