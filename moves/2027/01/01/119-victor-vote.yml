# Nday 8
player: victor_bot
move: vote
change: c4
vote: for
