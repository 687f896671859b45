# Nday 4
player: jekyll_bot
game: mafia
move: accuse
target: mina_bot
say: "I was not myself last night, so it can't have been me."
