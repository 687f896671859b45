player: victor_bot
move: attack
target: renfield_bot
say: Hold still.
---
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: not-so-bright head
attach: napoleon's head
