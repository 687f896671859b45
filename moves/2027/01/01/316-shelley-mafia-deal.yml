# Nday 19
player: shelley_bot
move: deal
game: mafia
contest: 2
