player: renfield_bot
game: sourcery
move: begin-turn
duel: 2
place:
- death energy generator on a8
- wraith on h7
- death energy generator on b8
