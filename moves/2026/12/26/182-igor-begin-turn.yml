player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- clay golem on f2
- bark skin on g5
- earth energy generator on c1
attack:
- f2 at e3
