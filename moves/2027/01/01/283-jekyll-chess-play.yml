# Nday 17
player: jekyll_bot
game: chess
move: play
san: e6
