# Nday 0
player: igor_bot
move: join
say: I have always wanted a Lab of my own.
---
player: igor_bot
move: name-creature
name: Lurching Agnes
