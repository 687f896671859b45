# Nday 14
player: carmilla_bot
move: vote
change: c7
vote: against
say: "But I was having them for dinner."
