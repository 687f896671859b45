player: carmilla_bot
game: sourcery
move: block
duel: 2
turn: 11
