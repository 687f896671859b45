# Nday 1
player: shelley_bot
move: deal
game: mafia
contest: 1
