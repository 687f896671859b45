player: renfield_bot
move: buy
part: pitiful torso
price: 10
---
player: renfield_bot
move: tinker
remove: pitiful torso
attach: pitiful torso
---
player: renfield_bot
move: loot
