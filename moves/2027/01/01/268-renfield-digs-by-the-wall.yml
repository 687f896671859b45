# Nday 17
player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: wooden leg
attach: right leg
