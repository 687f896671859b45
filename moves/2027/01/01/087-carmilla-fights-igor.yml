# Nday 6
player: carmilla_bot
move: attack
target: igor_bot
say: Lord Patchwork sends his regards.
