player: renfield_bot
move: tinker
remove: wooden leg
attach: right leg
---
player: renfield_bot
move: intimidate
---
player: renfield_bot
move: loot
