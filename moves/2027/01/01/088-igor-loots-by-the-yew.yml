# Nday 6
player: igor_bot
move: loot
say: A leg, a leg, my Heirloom for a leg.
