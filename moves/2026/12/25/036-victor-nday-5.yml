player: victor_bot
move: attack
target: carmilla_bot
---
player: victor_bot
move: buy
part: puny arm
price: 10
---
player: victor_bot
move: tinker
remove: puny arm
attach: puny arm
