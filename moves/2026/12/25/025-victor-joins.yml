player: victor_bot
move: join
---
player: victor_bot
move: name-creature
name: The Fair Copy
