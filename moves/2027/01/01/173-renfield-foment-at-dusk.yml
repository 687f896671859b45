# Nday 12
player: renfield_bot
move: foment
target: victor_bot
say: He drives that thing through the village at night.
