# Nday 0
player: renfield_bot
move: join
say: Is anyone going to eat that fly?
---
player: renfield_bot
move: name-creature
name: Mr Odds and Ends
