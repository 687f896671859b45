# Nday 15
player: shelley_bot
move: freeze
game: diplomacy
phase: 5
