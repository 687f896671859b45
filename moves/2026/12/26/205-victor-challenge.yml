player: victor_bot
game: sourcery
move: challenge
target: renfield_bot
