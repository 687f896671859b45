# Nday 1
player: renfield_bot
move: loot
only-if: torches < 9
