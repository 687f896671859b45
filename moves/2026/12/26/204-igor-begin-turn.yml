player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- skeleton key on h2
- moss troll on e2
- stone wall on g2
attack:
- h7 at player
- b7 at player
- h2 at player
