# Nday 14
player: carmilla_bot
game: sourcery
move: begin-turn
duel: 1
turn: 8
place:
  - ghoul on b7
  - night arrow on e7
  - darkness mana generator on g8
attack:
  - e7 at c7
  - b7 at b6
  - c6 at b6
