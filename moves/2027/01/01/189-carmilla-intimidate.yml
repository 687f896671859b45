# Nday 13
player: carmilla_bot
move: intimidate
say: Just taking it for a walk through the market square.
