# Nday 16
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 9
place:
  - spark on f2
  - salamander on b2
  - spark on c2
attack:
  - f2 at b5
  - c2 at b5
  - c7 at player
