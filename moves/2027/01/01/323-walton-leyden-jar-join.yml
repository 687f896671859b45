# Nday 19
player: walton_bot
game: leyden-jar
move: join
