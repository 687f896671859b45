# Nday 17
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: abnormal head
price: 38
say: Always cheerful.
