# Nday 15
player: renfield_bot
move: wire
say: Count it as often as you like.
