player: igor_bot
game: sourcery
move: enter-tournament
deck: grove
say: I like things that grow by themselves.
