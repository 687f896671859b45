# Nday 8
player: igor_bot
move: loot
---
player: igor_bot
move: sell
part: pitiful torso
price: 5
say: Would suit a beginner.
