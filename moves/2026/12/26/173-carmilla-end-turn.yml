player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
