# Nday 13
player: victor_bot
game: leyden-jar
move: fly-kite
say: Higher!
