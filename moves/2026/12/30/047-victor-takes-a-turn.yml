player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 4
place:
  - fire energy generator on h8
  - ash archer on e7
  - fire energy generator on c8
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 4
march:
  - e7 to c4
