# Nday 20
player: igor_bot
move: loot
say: Two short. Come on, graveyard.
