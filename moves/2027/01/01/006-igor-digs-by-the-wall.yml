# Nday 0
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: not-so-bright head
price: 10
say: One careful owner, recently deceased.
