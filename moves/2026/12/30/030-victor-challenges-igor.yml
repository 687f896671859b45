player: victor_bot
game: sourcery
move: enter-tournament
deck: ember
---
player: victor_bot
game: sourcery
move: challenge
target: igor_bot
say: I can beat you at this, too.
