player: carmilla_bot
move: loot
say: This one is still warm.
