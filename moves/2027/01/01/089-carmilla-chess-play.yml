# Nday 6
player: carmilla_bot
game: chess
move: play
san: Ng5
card: rigor-mortis
say: "Your horses look unwell."
