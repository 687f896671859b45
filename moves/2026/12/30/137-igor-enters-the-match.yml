player: igor_bot
game: rumble
move: enter-match
fee: 300
---
player: igor_bot
game: rumble
move: adopt-power
power: Gathering Storm
---
player: igor_bot
game: rumble
move: finish-creating
