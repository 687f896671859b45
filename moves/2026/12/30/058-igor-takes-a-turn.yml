player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 5
place:
  - clay golem on h2
  - thorn volley on b2
  - earth energy generator on g1
attack:
  - b2 at c4
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 5
march:
  - h2 to h5
