# Nday 15
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: lean torso
price: 14
say: Hardly run in.
