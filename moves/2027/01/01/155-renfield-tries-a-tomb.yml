# Nday 11
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: wheel
price: 35
say: Only ever driven to funerals.
