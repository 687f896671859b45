# Nday 18
player: shelley_bot
move: freeze
game: diplomacy
phase: 8
