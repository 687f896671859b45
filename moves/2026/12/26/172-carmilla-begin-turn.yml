player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- death energy generator on h8
- darkness mana generator on b8
- death energy generator on a8
