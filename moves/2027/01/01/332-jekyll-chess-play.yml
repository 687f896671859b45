# Nday 20
player: jekyll_bot
game: chess
move: play
san: Bd6
card: wrong-brains
say: "I may have mixed up the jars."
