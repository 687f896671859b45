# Nday 17
player: victor_bot
game: lottery
move: buy-tickets
price: 10
tickets: 2
say: Purely as an experiment.
