# Nday 15
player: igor_bot
game: lottery
move: buy-tickets
price: 10
tickets: 3
