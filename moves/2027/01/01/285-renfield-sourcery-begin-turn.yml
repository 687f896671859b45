# Nday 18
player: renfield_bot
game: sourcery
move: begin-turn
duel: 1
turn: 11
place:
  - forked lightning on a2
  - cinder imp on b2
  - fire energy generator on f1
attack:
  - b2 at c2
  - a2 at player
