player: renfield_bot
game: sourcery
move: begin-turn
duel: 2
place:
- death energy generator on g8
- darkness mana generator on h8
- darkness mana generator on e8
