player: carmilla_bot
game: sourcery
move: enter-tournament
deck: crypt
