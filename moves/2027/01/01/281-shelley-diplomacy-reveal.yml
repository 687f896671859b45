# Nday 17
player: shelley_bot
move: reveal
game: diplomacy
phase: 7
private-key: 0546b8a4d2d42dba4139edad1cfa2d9b7b298bd0e01b8978517406ce36e437ba
next-key: 831fd3cb097d23723c1d63f19e636c7d9cfc65127de35cdaf5fc13309c8d8321
