# Nday 17
player: carmilla_bot
move: loot
only-if: torches < 9
---
player: carmilla_bot
move: sell
part: metal torso
price: 45
say: Too cold to the touch, even for me.
