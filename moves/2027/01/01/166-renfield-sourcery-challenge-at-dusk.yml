# Nday 12
player: renfield_bot
game: sourcery
move: challenge
target: carmilla_bot
say: Yes, mistress. I mean, have at you!
