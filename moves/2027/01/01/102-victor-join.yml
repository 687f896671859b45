# Nday 8
player: victor_bot
move: join
say: This time with fewer mistakes.
---
player: victor_bot
move: name-creature
name: The Fair Copy
