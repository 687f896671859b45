# Nday 3
player: igor_bot
game: chess
move: accept
target: carmilla_bot
say: No hard feelings about the lynching?
