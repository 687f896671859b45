player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- earth energy generator on d1
- earth energy generator on f1
- life mana generator on b1
