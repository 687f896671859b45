# Nday 13
player: walton_bot
game: leyden-jar
move: join
say: "Anything for warmth."
