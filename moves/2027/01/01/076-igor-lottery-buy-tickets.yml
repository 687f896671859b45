# Nday 5
player: igor_bot
game: lottery
move: buy-tickets
price: 20
tickets: 3
