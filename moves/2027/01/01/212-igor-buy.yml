# Nday 14
player: igor_bot
move: buy
part: assassin's arm
price: 40
say: I sold one of these once. Never again.
---
player: igor_bot
move: tinker
remove: puny arm
attach: assassin's arm
