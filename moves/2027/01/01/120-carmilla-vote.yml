# Nday 8
player: carmilla_bot
move: vote
change: c4
vote: for
say: "The grandmothers have abstained."
