player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 11
place:
  - clay golem on a2
  - thorn volley on e2
  - life mana generator on g2
attack:
  - e2 at f4
  - a2 at b2
  - h7 at player
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 11
march:
  - h7 to f7
  - d5 to c7
  - a2 to b5
