# Nday 15
player: mina_bot
game: leyden-jar
move: rub-cat
say: "Good puss."
