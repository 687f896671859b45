# Nday 7
player: shelley_bot
game: lottery
move: draw-winner
say: The hat, please.
