# Nday 4
player: renfield_bot
game: lottery
move: buy-tickets
price: 20
tickets: 1
say: My luck is bound to turn.
