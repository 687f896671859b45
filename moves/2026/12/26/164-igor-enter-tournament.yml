player: igor_bot
game: sourcery
move: enter-tournament
deck: grove
