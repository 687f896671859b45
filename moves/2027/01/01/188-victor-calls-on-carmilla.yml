# Nday 13
player: victor_bot
move: attack
target: carmilla_bot
say: What a fine arm. It would be a pity.
