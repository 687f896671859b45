player: carmilla_bot
game: sourcery
move: challenge
target: igor_bot
