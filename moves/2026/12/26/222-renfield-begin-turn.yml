player: renfield_bot
game: sourcery
move: begin-turn
duel: 2
place:
- wraith on d7
- ghoul on b7
- night arrow on f7
attack:
- f7 at f5
- g6 at g7
- b7 at a7
