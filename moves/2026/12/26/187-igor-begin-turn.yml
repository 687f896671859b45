player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- clay golem on f2
- stone wall on b2
- bark skin on h5
attack:
- f2 at f3
