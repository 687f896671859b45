player: igor_bot
game: rumble
move: adopt-power
power: Live Wire
