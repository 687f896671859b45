# Nday 16
player: shelley_bot
move: freeze
game: rumble
phase: 2
