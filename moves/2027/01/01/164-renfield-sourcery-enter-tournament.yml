# Nday 12
player: renfield_bot
game: sourcery
move: enter-tournament
deck: ember
say: I have experience of fire.
