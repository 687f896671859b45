player: carmilla_bot
move: intimidate
