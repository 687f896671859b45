# Nday 16
player: victor_bot
move: loot
say: In this fog it has forgotten which end is the front.
---
player: victor_bot
move: tinker
remove: not-so-bright head
attach: wolf's head
say: What big teeth it has.
