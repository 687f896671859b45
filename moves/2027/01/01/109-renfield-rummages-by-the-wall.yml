# Nday 8
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: left leg
price: 18
say: Fresh this morning.
