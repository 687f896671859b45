# Nday 4
player: carmilla_bot
move: attack
target: igor_bot
say: Nobody buy that head.
