# Nday 0
player: carmilla_bot
move: join
say: I keep late hours.
---
player: carmilla_bot
move: name-creature
name: Lord Patchwork
