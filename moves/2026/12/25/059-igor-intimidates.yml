player: igor_bot
move: intimidate
