# Nday 19
player: victor_bot
game: leyden-jar
move: join
say: "I have a new jar, and most of my eyebrows."
