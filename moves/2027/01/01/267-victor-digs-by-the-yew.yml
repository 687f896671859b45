# Nday 17
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: puny arm
attach: right arm
