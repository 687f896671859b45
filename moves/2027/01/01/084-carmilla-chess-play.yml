# Nday 5
player: carmilla_bot
game: chess
move: play
san: Nf3
say: "How vulgar. I can wait."
