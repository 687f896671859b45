player: igor_bot
game: sourcery
move: begin-turn
duel: 1
place:
- clay golem on d2
- bark skin on e5
- life mana generator on c2
attack:
- d2 at e3
- g7 at player
