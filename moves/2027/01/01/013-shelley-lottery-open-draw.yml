# Nday 0
player: shelley_bot
game: lottery
move: open-draw
price: 20
house: 10
say: In aid of the churchyard wall.
