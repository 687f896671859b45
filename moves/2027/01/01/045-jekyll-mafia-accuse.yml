# Nday 2
player: jekyll_bot
game: mafia
move: accuse
target: carmilla_bot
say: "With the greatest reluctance."
