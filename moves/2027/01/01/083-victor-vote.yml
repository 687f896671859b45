# Nday 5
player: victor_bot
move: vote
change: c2
vote: against
say: "I break them for a reason."
