# Nday 0
player: carmilla_bot
game: lottery
move: buy-tickets
price: 20
tickets: 6
say: I have all the time in the world, but I would sooner have the money.
