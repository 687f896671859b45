# Nday 0
player: victor_bot
move: join
say: They laughed at Ingolstadt.
---
player: victor_bot
move: name-creature
name: The Draft
