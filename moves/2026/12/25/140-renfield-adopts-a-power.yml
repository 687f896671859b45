player: renfield_bot
game: rumble
move: adopt-power
power: Galvanic Coat
