# Nday 4
player: igor_bot
game: chess
move: play
san: d6
card: garlic
say: "My pawns have had their lunch."
