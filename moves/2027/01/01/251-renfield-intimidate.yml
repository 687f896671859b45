# Nday 16
player: renfield_bot
move: intimidate
say: Boo, if it is no trouble.
