player: renfield_bot
game: sourcery
move: begin-turn
duel: 2
place:
- bone catapult on f7
- skeleton on c7
- darkness mana generator on d8
attack:
- c7 at d7
