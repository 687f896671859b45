# Nday 18
player: igor_bot
move: loot
say: The sexton sleeps soundly.
---
player: igor_bot
move: tinker
remove: puny arm
attach: hairy gorilla arm
say: Agnes, you have never looked lovelier.
