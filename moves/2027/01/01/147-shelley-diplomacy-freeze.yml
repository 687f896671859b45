# Nday 10
player: shelley_bot
move: freeze
game: diplomacy
phase: 1
