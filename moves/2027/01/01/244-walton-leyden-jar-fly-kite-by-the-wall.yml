# Nday 15
player: walton_bot
game: leyden-jar
move: fly-kite
