# Nday 14
player: victor_bot
move: intimidate
say: Say good evening to the nice people.
