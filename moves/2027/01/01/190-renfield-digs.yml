# Nday 13
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: assassin's arm
price: 40
say: Do not shake hands with it.
