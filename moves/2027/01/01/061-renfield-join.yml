# Nday 4
player: renfield_bot
move: join
say: The Odds were lost in the fire.
---
player: renfield_bot
move: name-creature
name: Mr Ends
