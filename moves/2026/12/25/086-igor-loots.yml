player: igor_bot
move: loot
