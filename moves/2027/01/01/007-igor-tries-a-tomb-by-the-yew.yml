# Nday 0
player: igor_bot
move: loot
---
player: igor_bot
move: tinker
remove: wooden leg
attach: right leg
say: It nearly matches.
