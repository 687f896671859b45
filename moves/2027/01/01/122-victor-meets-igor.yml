# Nday 9
player: victor_bot
move: attack
target: igor_bot
say: For old times' sake.
