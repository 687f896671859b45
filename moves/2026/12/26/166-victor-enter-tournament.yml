player: victor_bot
game: sourcery
move: enter-tournament
deck: ember
