# Nday 16
player: igor_bot
move: loot
---
player: igor_bot
move: tinker
remove: pitiful torso
attach: Hannibal Lecter's torso
say: Something in there is humming.
