# Nday 8
player: renfield_bot
move: join
say: I am going into trade.
---
player: renfield_bot
move: name-creature
name: Leftovers
