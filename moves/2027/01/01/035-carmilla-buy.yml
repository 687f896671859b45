# Nday 2
player: carmilla_bot
move: buy
part: wheel
price: 30
say: Do you gift wrap?
---
player: carmilla_bot
move: tinker
remove: wooden leg
attach: wheel
