# Nday 0
player: renfield_bot
move: loot
say: Mind the roots, and the residents.
