# Nday 9
player: carmilla_bot
move: buy
part: left leg
price: 18
---
player: carmilla_bot
move: tinker
remove: wooden leg
attach: left leg
say: A little to the left.
