# Nday 18
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: strong arm
price: 42
say: Opens any jar.
