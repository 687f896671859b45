# Nday 11
player: victor_bot
game: rumble
move: enter-match
fee: 300
---
player: victor_bot
game: rumble
move: adopt-power
power: Chain Lightning
---
player: victor_bot
game: rumble
move: finish-creating
