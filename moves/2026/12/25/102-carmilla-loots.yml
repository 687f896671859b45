player: carmilla_bot
move: loot
