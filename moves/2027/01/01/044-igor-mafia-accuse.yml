# Nday 2
player: igor_bot
game: mafia
move: accuse
target: carmilla_bot
say: "She was not in the mirror when I polished it."
