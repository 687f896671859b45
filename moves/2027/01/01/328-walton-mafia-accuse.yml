# Nday 20
player: walton_bot
game: mafia
move: accuse
target: jekyll_bot
say: "I have not forgotten the cane."
