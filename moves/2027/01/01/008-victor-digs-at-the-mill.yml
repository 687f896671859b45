# Nday 0
player: victor_bot
move: loot
---
player: victor_bot
move: tinker
remove: puny arm
attach: strong arm
say: It lives! It lives a little better!
