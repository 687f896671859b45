# Nday 8
player: shelley_bot
move: open-phase
game: diplomacy
phase: 1
key: 9117d9aa96b600b6dad08034999f3c8c331ae269d3242002fe2a2f73014bef42
