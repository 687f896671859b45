# Nday 14
player: shelley_bot
move: freeze
game: rumble
phase: 1
