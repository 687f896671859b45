# Nday 14
player: renfield_bot
game: lottery
move: buy-tickets
price: 10
tickets: 8
say: I have a system.
