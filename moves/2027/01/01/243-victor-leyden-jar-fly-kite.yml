# Nday 15
player: victor_bot
game: leyden-jar
move: fly-kite
say: HIGHER!
