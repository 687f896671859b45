# Nday 2
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: wheel
price: 30
say: The undertaker can walk.
