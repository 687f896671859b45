# Nday 14
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 7
place:
  - salamander on f2
  - ball lightning on g2
  - quantum mana generator on h1
attack:
  - g2 at g3
---
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 7
march:
  - f2 to b6
  - g2 to c7
