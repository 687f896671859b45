# Nday 2
player: mina_bot
move: vote
change: c1
vote: for
say: "Somebody ought to."
