player: renfield_bot
move: intimidate
