# Nday 10
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: pitiful torso
attach: metal torso
say: Now all I need is weather.
