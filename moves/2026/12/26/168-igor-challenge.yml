player: igor_bot
game: sourcery
move: challenge
target: carmilla_bot
