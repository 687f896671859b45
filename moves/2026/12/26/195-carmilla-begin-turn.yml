player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- wraith on e7
- ghoul on f7
- skeleton key on b7
attack:
- e7 at g7
- f7 at g7
- b7 at g7
- e3 at player
- g5 at player
