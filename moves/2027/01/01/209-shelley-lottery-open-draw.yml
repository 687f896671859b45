# Nday 14
player: shelley_bot
game: lottery
move: open-draw
price: 10
house: 10
ndays: 9
say: The wall has been dug under again.
