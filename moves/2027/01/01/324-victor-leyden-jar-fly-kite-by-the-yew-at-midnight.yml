# Nday 19
player: victor_bot
game: leyden-jar
move: fly-kite
say: "This time I shall stop. Probably."
