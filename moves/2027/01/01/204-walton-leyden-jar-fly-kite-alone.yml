# Nday 13
player: walton_bot
game: leyden-jar
move: fly-kite
