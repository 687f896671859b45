player: renfield_bot
move: join
---
player: renfield_bot
move: name-creature
name: Leftovers
