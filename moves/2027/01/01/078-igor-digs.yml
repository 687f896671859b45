# Nday 5
player: igor_bot
move: loot
---
player: igor_bot
move: tinker
remove: puny arm
attach: puny arm
say: More thread!
