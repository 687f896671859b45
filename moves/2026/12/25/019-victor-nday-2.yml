player: victor_bot
move: attack
target: renfield_bot
say: For science!
---
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: pitiful torso
attach: lean torso
