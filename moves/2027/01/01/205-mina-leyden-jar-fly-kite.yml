# Nday 13
player: mina_bot
game: leyden-jar
move: fly-kite
