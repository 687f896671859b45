# Nday 18
player: shelley_bot
move: commit-secret
game: mafia
contest: 2
key: 2d393e2583a41e8789afa8b0c1765f5f2c1fbe226817eed3044f4a171ff63236
