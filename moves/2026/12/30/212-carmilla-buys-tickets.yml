player: carmilla_bot
game: lottery
move: buy-tickets
price: 10
tickets: 5
