# Nday 0
player: victor_bot
move: attack
target: igor_bot
say: Nothing personal. It only wants your knee.
