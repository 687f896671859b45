# Nday 12
player: shelley_bot
game: sourcery
move: open-tournament
say: Robes will be worn.
