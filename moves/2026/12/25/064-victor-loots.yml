player: victor_bot
move: loot
say: Somebody has been here before me.
