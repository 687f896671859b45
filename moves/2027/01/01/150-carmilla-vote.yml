# Nday 10
player: carmilla_bot
move: vote
change: c6
vote: for
