player: carmilla_bot
move: tinker
remove: wooden leg
attach: right leg
---
player: carmilla_bot
move: intimidate
say: Just taking it for a walk through the market square.
---
player: carmilla_bot
move: loot
only-if: torches < 9
