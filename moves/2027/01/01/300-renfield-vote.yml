# Nday 18
player: renfield_bot
move: vote
change: c8
vote: for
