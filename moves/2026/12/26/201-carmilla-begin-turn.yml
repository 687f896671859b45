player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
place:
- blood pact on a7
- ghoul on d7
- small energy/mana converter on c7
attack:
- d7 at e7
- h5 at e7
- a7 at e7
- a2 at player
- g3 at player
