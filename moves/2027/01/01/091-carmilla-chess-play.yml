# Nday 6
player: carmilla_bot
game: chess
move: play
san: "Qxf7#"
say: "Garlic wears off. I do not."
