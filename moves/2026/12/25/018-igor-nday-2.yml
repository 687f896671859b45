player: igor_bot
move: loot
---
player: igor_bot
move: intimidate
---
player: igor_bot
move: loot
