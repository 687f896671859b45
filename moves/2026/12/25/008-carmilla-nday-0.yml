player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: tinker
remove: wooden leg
attach: right leg
say: More thread!
---
player: carmilla_bot
move: loot
only-if: torches < 9
