# Nday 1
player: carmilla_bot
move: loot
only-if: torches < 9
say: This one is still warm.
---
player: carmilla_bot
move: tinker
remove: not-so-bright head
attach: napoleon's head
say: It has asked for a map of Russia.
