# Nday 8
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: wooden leg
attach: wheel
say: Who needs symmetry?
