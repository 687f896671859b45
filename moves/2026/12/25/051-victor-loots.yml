player: victor_bot
move: loot
