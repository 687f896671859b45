player: igor_bot
game: sourcery
move: end-turn
duel: 1
