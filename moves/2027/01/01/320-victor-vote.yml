# Nday 19
player: victor_bot
move: vote
change: c8
vote: against
