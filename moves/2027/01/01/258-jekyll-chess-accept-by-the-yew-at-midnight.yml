# Nday 16
player: jekyll_bot
game: chess
move: accept
target: mina_bot
say: Gladly. May I play both sides?
