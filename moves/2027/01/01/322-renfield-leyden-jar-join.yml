# Nday 19
player: renfield_bot
game: leyden-jar
move: join
say: "Mine has spiders in it."
