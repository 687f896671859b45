# Nday 11
player: victor_bot
move: loot
say: What a coincidence.
---
player: victor_bot
move: tinker
remove: puny arm
attach: woodcutter's arm
