player: victor_bot
game: sourcery
move: begin-turn
duel: 2
place:
- salamander on d2
- spark on a2
- cinder imp on f2
attack:
- f2 at e2
- a2 at e2
