# Nday 5
player: igor_bot
move: intimidate
say: Look fierce, Agnes. Agnes?
