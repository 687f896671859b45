player: victor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 6
place:
  - salamander on e7
  - ball lightning on d7
  - ball lightning on c7
---
player: victor_bot
game: sourcery
move: end-turn
duel: 1
turn: 6
march:
  - e7 to a3
  - d7 to f2
  - c7 to h2
