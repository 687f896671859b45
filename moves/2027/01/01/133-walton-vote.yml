# Nday 9
player: walton_bot
move: vote
change: c5
vote: for
