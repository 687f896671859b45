# Nday 4
player: igor_bot
game: chess
move: play
san: e5
