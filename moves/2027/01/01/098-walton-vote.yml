# Nday 7
player: walton_bot
move: vote
change: c3
vote: for
say: "It will be just like home."
