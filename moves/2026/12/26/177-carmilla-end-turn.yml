player: carmilla_bot
game: sourcery
move: end-turn
duel: 1
march:
- g7 to h6
