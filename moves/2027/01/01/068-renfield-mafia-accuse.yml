# Nday 4
player: renfield_bot
game: mafia
move: accuse
target: jekyll_bot
say: "The flies say so too."
