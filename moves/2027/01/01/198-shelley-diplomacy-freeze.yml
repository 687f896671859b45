# Nday 13
player: shelley_bot
move: freeze
game: diplomacy
phase: 3
