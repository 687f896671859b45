player: victor_bot
move: intimidate
