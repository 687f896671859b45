player: carmilla_bot
move: sell
part: metal torso
price: 40
---
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: sell
part: wooden leg
price: 10
