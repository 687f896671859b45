# Nday 20
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 13
place:
  - ash archer on e2
  - forked lightning on d2
  - small mirror on c2
attack:
  - e2 at b5
  - d2 at b5
  - a7 at player
---
player: renfield_bot
game: sourcery
move: end-turn
duel: 1
turn: 13
march:
  - a7 to b7
  - e2 to b5
