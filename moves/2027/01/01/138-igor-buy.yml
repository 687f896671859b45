# Nday 10
player: igor_bot
move: buy
part: rotting torso
price: 30
say: Keep it for me, Renfield.
