# Nday 8
player: carmilla_bot
move: join
say: His Lordship is indisposed.
---
player: carmilla_bot
move: name-creature
name: Lady Patchwork
