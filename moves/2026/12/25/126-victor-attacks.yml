player: victor_bot
move: attack
target: carmilla_bot
