# Nday 15
player: shelley_bot
move: reveal
game: diplomacy
phase: 5
private-key: c525f0bc25a2fd054b500a287b72bb4be638d32f6e309fdaccc3970d7a352f42
next-key: 186cd6619aa9c3eebc3210f2574a4d18750668df60f9b4fc1dcd3e8d1d14fa4e
