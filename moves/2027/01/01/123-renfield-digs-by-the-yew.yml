# Nday 9
player: renfield_bot
move: loot
---
player: renfield_bot
move: sell
part: rotting torso
price: 30
say: Buyer collects. Soon, please.
