# Nday 12
player: shelley_bot
move: reveal
game: diplomacy
phase: 2
private-key: 3e23b655613bfc0d6565c0ed992e8973057861b4ee6f2fc8ad8ca6b1818d7155
next-key: b765f78adda22ce7dff8d9a1c5d02d719b52b8357cb68fc87da73ac1cf154e0c
