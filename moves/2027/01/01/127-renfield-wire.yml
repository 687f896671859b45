# Nday 9
player: renfield_bot
move: wire
say: Surely the bank will not count it all.
