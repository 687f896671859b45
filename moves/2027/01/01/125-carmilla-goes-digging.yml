# Nday 9
player: carmilla_bot
move: loot
only-if: torches < 9
say: Somebody has been here before me.
