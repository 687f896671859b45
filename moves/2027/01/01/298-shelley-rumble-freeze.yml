# Nday 18
player: shelley_bot
move: freeze
game: rumble
phase: 3
