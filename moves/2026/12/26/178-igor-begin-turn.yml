player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- clay golem on d2
- dryad on f2
- earth energy generator on e1
