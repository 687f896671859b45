# Nday 14
player: mina_bot
move: vote
change: c7
vote: for
say: "I have read the leases. They are for eternity."
