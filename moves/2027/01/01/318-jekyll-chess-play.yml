# Nday 19
player: jekyll_bot
game: chess
move: play
san: Nf6
