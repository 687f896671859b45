player: renfield_bot
game: rumble
move: enter-match
fee: 300
---
player: renfield_bot
game: rumble
move: adopt-power
power: Galvanic Coat
---
player: renfield_bot
game: rumble
move: finish-creating
