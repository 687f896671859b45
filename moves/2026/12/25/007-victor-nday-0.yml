player: victor_bot
move: attack
target: igor_bot
say: Nothing personal. It only wants your knee.
---
player: victor_bot
move: loot
---
player: victor_bot
move: sell
part: pitiful torso
price: 10
say: Barely buried.
