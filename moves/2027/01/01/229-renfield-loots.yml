# Nday 15
player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: puny arm
attach: left arm
say: A pair! I shall take up the piano.
