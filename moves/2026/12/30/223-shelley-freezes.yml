player: shelley_bot
game: rumble
move: freeze
phase: 10
