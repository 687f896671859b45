player: carmilla_bot
move: join
---
player: carmilla_bot
move: name-creature
name: Lady Patchwork
