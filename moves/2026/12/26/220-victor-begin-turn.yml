player: victor_bot
game: sourcery
move: begin-turn
duel: 2
place:
- ash archer on c2
- ball lightning on f2
- quantum mana generator on h1
attack:
- d7 at player
