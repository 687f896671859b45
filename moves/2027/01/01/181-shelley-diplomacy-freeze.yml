# Nday 12
player: shelley_bot
move: freeze
game: diplomacy
phase: 2
