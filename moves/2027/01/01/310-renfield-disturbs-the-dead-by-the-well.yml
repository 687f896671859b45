# Nday 19
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: wheel
price: 60
say: Somebody is going to want this very badly.
