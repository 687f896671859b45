player: igor_bot
move: loot
say: Two short. Come on, graveyard.
