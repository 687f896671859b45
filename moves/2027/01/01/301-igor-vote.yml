# Nday 18
player: igor_bot
move: vote
change: c8
vote: against
say: "My back says for. My Agnes says against."
