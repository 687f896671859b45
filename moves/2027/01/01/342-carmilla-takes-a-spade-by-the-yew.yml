# Nday 20
player: carmilla_bot
move: loot
only-if: torches < 9
say: Something down here has taken hold of the spade.
---
player: carmilla_bot
move: tinker
remove: wooden leg
attach: slimy tentacles
say: One short! Renfield, dear, about the price of that wheel.
