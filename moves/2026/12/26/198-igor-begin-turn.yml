player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- thorn volley on d2
- moss troll on h2
- tusker on e2
attack:
- d2 at c3
- h2 at g3
- h7 at player
- g7 at player
