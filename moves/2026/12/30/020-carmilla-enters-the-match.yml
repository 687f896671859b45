player: carmilla_bot
game: rumble
move: enter-match
fee: 300
say: I already own the cape.
---
player: carmilla_bot
game: rumble
move: adopt-power
power: Resurrection Man
---
player: carmilla_bot
game: rumble
move: finish-creating
