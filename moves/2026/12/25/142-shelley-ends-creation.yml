player: shelley_bot
game: rumble
move: open-phase
phase: 1
key: 45b26b79609d4adf08cf23f149e89bbd723f54aba1d651155d69c9411ae5b434
