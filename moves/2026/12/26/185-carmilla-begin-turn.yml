player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- wraith on d7
- skeleton on e7
- death energy generator on e8
attack:
- d7 at f7
- g7 at f7
- e7 at f7
- e3 at player
