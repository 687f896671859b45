# Nday 1
player: victor_bot
game: lottery
move: buy-tickets
price: 20
tickets: 4
