# Nday 4
player: mina_bot
game: mafia
move: accuse
target: jekyll_bot
