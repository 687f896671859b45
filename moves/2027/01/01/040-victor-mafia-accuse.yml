# Nday 2
player: victor_bot
game: mafia
move: accuse
target: carmilla_bot
say: "She sleeps in a box."
