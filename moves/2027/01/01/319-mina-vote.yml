# Nday 19
player: mina_bot
move: vote
change: c8
vote: for
say: "Some of us have relatives in there."
