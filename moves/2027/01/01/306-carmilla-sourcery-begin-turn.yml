# Nday 19
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 12
place:
  - bone catapult on d7
  - night arrow on e7
  - darkness mana generator on d8
attack:
  - e7 at g7
  - d2 at player
  - a6 at player
---
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 12
march:
  - d2 to a2
  - e4 to f2
  - a6 to b5
  - d7 to c6
