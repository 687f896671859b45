# Nday 8
player: igor_bot
move: join
say: She has her mother's eyes. I kept them.
---
player: igor_bot
move: name-creature
name: Agnes the Second
