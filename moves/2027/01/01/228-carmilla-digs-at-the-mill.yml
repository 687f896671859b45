# Nday 15
player: carmilla_bot
move: loot
only-if: torches < 9
say: They keep burying him, and he keeps coming back.
---
player: carmilla_bot
move: tinker
remove: not-so-bright head
attach: napoleon's head
