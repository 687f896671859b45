# Nday 9
player: igor_bot
move: vote
change: c5
vote: against
say: "I still can't feel my hump."
