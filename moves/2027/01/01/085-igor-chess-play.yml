# Nday 5
player: igor_bot
game: chess
move: play
san: a6
