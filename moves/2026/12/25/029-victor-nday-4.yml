player: victor_bot
move: attack
target: igor_bot
say: Again, and with feeling.
---
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: not-so-bright head
attach: not-so-bright head
