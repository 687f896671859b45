# Nday 2
player: renfield_bot
move: vote
change: c1
vote: for
