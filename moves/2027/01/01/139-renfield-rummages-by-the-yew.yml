# Nday 10
player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: puny arm
attach: right arm
