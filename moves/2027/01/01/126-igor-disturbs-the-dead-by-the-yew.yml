# Nday 9
player: igor_bot
move: loot
---
player: igor_bot
move: tinker
remove: not-so-bright head
attach: abnormal head
say: Abby somebody, the label said.
