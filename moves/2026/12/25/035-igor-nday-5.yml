player: igor_bot
move: tinker
remove: wooden leg
attach: right leg
---
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: wooden leg
price: 10
