# Nday 5
player: victor_bot
move: attack
target: igor_bot
say: It has come back for the other knee.
