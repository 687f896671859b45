# Nday 12
player: victor_bot
move: buy
part: wheel
price: 35
---
player: victor_bot
move: tinker
remove: wooden leg
attach: wheel
say: Brakes are for the unimaginative.
