player: victor_bot
move: loot
say: The sexton sleeps soundly.
