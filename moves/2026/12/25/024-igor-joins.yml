player: igor_bot
move: join
---
player: igor_bot
move: name-creature
name: Agnes the Second
