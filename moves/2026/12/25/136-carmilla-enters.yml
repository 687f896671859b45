player: carmilla_bot
game: rumble
move: enter
fee: 300
