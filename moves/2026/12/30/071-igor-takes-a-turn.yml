player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 7
place:
  - clay golem on e2
  - thorn volley on g2
  - earth energy generator on b1
attack:
  - g2 at f2
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 7
march:
  - h5 to e7
  - e2 to b4
