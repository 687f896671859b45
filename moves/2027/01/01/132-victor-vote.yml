# Nday 9
player: victor_bot
move: vote
change: c5
vote: for
