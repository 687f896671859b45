# Nday 16
player: mina_bot
game: chess
move: challenge
target: jekyll_bot
color: white
cards: yes
say: "Something quiet, for your nerves."
