player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- bone catapult on g7
- darkness mana generator on g8
- darkness mana generator on f8
