player: igor_bot
game: sourcery
move: begin-turn
duel: 1
turn: 13
place:
  - skeleton key on c2
  - moss troll on b2
  - stone wall on a2
attack:
  - f7 at player
  - c2 at player
say: And that is for Agnes.
