# Nday 5
player: igor_bot
move: vote
change: c2
vote: for
