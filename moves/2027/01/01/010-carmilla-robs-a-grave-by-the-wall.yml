# Nday 0
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: sell
part: pitiful torso
price: 8
say: Barely buried.
