player: victor_bot
game: rumble
move: enter-match
fee: 300
say: I have tested it on myself.
---
player: victor_bot
game: rumble
move: adopt-power
power: Mad Elixir
---
player: victor_bot
game: rumble
move: finish-creating
