# Nday 13
player: mina_bot
game: leyden-jar
move: join
say: May I bring the cat?
