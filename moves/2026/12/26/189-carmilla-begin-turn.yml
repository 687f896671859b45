player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- ghoul on h7
- darkness mana generator on c8
- death energy generator on d8
attack:
- h3 at player
- f6 at player
