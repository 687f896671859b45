# Nday 10
player: victor_bot
move: vote
change: c6
vote: for
say: "Copper wire is not cheap."
