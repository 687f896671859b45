player: renfield_bot
game: sourcery
move: challenge
target: victor_bot
