# Nday 17
player: shelley_bot
move: freeze
game: diplomacy
phase: 6
