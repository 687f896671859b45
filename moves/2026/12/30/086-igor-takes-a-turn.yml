player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 9
place:
  - clay golem on a2
  - bark skin on e7
  - small energy/mana converter on f2
attack:
  - a2 at b2
  - e7 at player
---
player: igor_bot
game: sourcery
move: end-turn
duel: 1
turn: 9
march:
  - e7 to h7
  - a2 to d5
