# Nday 20
player: carmilla_bot
game: mafia
move: accuse
target: victor_bot
say: "You started it last time."
