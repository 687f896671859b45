# Nday 13
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 6
place:
  - bone catapult on d7
  - night arrow on g7
  - skeleton on e7
attack:
  - g7 at c5
---
player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
turn: 6
march:
  - d7 to c6
  - e7 to g3
