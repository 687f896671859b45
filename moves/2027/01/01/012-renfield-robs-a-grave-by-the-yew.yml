# Nday 0
player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: pitiful torso
attach: rotting torso
say: Somebody open a window.
