player: renfield_bot
move: loot
