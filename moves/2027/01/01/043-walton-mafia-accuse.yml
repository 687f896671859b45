# Nday 2
player: walton_bot
game: mafia
move: accuse
target: carmilla_bot
