# Nday 7
player: renfield_bot
move: vote
change: c3
vote: for
