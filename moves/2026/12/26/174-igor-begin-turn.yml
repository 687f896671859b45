player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- earth energy generator on g1
- life mana generator on h1
- earth energy generator on a1
