# Nday 20
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 14
place:
  - skeleton key on f7
  - ghoul on c7
  - night arrow on d7
attack:
  - d7 at b5
  - a2 at player
  - f2 at player
  - c6 at player
  - f7 at player
say: Block that, if you can.
