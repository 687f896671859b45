player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: not-so-bright head
attach: napoleon's head
---
player: renfield_bot
move: intimidate
