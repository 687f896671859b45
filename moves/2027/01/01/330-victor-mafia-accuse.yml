# Nday 20
player: victor_bot
game: mafia
move: accuse
target: jekyll_bot
