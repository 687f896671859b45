# Nday 6
player: igor_bot
game: chess
move: play
san: b5
say: Why has the smell gone?
