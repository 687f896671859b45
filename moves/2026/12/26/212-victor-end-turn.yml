player: victor_bot
game: sourcery
move: end-turn
duel: 2
