# Nday 1
player: victor_bot
move: attack
target: renfield_bot
say: Hold still.
