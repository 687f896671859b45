# Nday 14
player: igor_bot
move: vote
change: c7
vote: for
