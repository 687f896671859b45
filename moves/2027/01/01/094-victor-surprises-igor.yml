# Nday 7
player: victor_bot
move: attack
target: igor_bot
say: This will only take a moment.
