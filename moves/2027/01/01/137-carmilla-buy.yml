# Nday 10
player: carmilla_bot
move: buy
part: rotting torso
price: 30
say: It reminds me of home.
---
player: carmilla_bot
move: tinker
remove: pitiful torso
attach: rotting torso
