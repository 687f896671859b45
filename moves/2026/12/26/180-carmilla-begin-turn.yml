player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- wraith on c7
- skeleton on h7
- night arrow on e7
attack:
- e7 at e5
- h6 at player
