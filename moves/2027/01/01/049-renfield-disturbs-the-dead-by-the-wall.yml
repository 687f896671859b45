# Nday 3
player: renfield_bot
move: loot
say: Nine torches is not ten. One more grave can't hurt.
