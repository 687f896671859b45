# Nday 8
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: tinker
remove: puny arm
attach: left arm
