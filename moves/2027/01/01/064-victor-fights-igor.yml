# Nday 4
player: victor_bot
move: attack
target: igor_bot
say: Again, and with feeling.
