# Nday 11
player: renfield_bot
game: rumble
move: enter-match
fee: 300
say: You are all looking at me.
---
player: renfield_bot
game: rumble
move: adopt-power
power: Paranoia
---
player: renfield_bot
game: rumble
move: finish-creating
