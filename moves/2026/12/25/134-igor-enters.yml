player: igor_bot
game: rumble
move: enter
fee: 300
