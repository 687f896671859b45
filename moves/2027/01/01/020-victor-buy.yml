# Nday 1
player: victor_bot
move: buy
part: assassin's arm
price: 45
say: I have just the place for it.
---
player: victor_bot
move: tinker
remove: puny arm
attach: assassin's arm
