player: renfield_bot
move: foment
target: carmilla_bot
---
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: puny arm
price: 10
