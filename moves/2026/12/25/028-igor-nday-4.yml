player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: puny arm
price: 10
say: Fresh this morning.
---
player: igor_bot
move: loot
