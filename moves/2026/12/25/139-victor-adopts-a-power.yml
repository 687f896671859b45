player: victor_bot
game: rumble
move: adopt-power
power: Chain Lightning
