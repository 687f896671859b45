player: igor_bot
game: sourcery
move: challenge
target: victor_bot
say: This is for the knee.
