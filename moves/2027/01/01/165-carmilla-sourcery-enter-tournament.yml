# Nday 12
player: carmilla_bot
game: sourcery
move: enter-tournament
deck: crypt
---
player: carmilla_bot
game: sourcery
move: challenge
target: renfield_bot
say: Come in, of your own free will.
