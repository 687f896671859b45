player: renfield_bot
game: sourcery
move: enter-tournament
deck: crypt
