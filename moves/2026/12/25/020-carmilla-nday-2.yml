player: carmilla_bot
move: sell
part: not-so-bright head
price: 10
---
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: tinker
remove: puny arm
attach: right arm
