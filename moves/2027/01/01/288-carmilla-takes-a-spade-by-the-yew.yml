# Nday 18
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: sell
part: right arm
price: 16
say: Waves, if wound.
