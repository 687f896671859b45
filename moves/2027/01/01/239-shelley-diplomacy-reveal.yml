# Nday 15
player: shelley_bot
move: reveal
game: diplomacy
phase: 4
private-key: 1850a21c7f475c10d59dbc73419954407a6d8f3b405ea9da1362fed3900b0e0e
next-key: e2a3d9d611e53f11380c415573bbddc03a862a05e0a32bc8d3bf97d3abfd1a1c
