# Nday 18
player: carmilla_bot
game: sourcery
move: block
duel: 1
turn: 11
