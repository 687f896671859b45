# A whole duel, as two bots played it, from the queue to the won card.
player: mary
move: found
title: To the Death
edition: 1
dice: open
seed: won-by-life
id: won-by-life

- {player: mary, game: sourcery, move: open-tournament}

- {player: alice, game: sourcery, move: enter-tournament, deck: ember}

- {player: bob, game: sourcery, move: enter-tournament, deck: grove}

- {player: alice, game: sourcery, move: join-queue}

- {player: bob, game: sourcery, move: join-queue}

- {player: mary, move: new-day}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - fire energy generator on g1
  - quantum mana generator on d1
  - quantum mana generator on f1

- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - earth energy generator on b8
  - life mana generator on e8
  - earth energy generator on a8

- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - fire energy generator on a1
  - quantum mana generator on e1
  - fire energy generator on h1

- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - clay golem on g7
  - life mana generator on h8
  - earth energy generator on d8

- player: bob
  game: sourcery
  move: end-turn
  march:
  - g7 to d4

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - ash archer on f2
  - ball lightning on c2
  - spark on g2
  attack:
  - g2 at d4
  - f2 at d4

- player: alice
  game: sourcery
  move: end-turn
  march:
  - f2 to f5
  - c2 to b7

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - moss troll on a7
  - thorn volley on d7
  - thorn volley on f7
  attack:
  - f7 at f5
  - a7 at b7
  - d7 at f5

- player: bob
  game: sourcery
  move: end-turn
  march:
  - a7 to d3

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - salamander on e2
  - ball lightning on c2
  - quantum mana generator on b1
  attack:
  - e2 at d3
  - c2 at d3

- player: alice
  game: sourcery
  move: end-turn
  march:
  - e2 to d6
  - c2 to e7

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - tusker on d7
  - earth energy generator on c8
  - earth energy generator on g8
  attack:
  - d7 at e7

- player: alice
  game: sourcery
  move: block
  blockers:
  - d6 against d7

- player: bob
  game: sourcery
  move: end-turn
  march:
  - d7 to h3

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - ball lightning on g2
  - ash archer on h2
  - fire energy generator on c1
  attack:
  - g2 at h3
  - e7 at player

- player: alice
  game: sourcery
  move: end-turn
  march:
  - e7 to g7
  - d6 to d7
  - g2 to b7
  - h2 to e5

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - clay golem on c7
  - thorn volley on e7
  - earth energy generator on f8
  attack:
  - e7 at e5
  - c7 at b7

- player: bob
  game: sourcery
  move: end-turn
  march:
  - c7 to d4

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - salamander on e2
  - collapse on h2
  - fire energy generator on g2
  attack:
  - d7 at player
  - g7 at player
  - h2 at player

- player: alice
  game: sourcery
  move: end-turn
  march:
  - d7 to f7
  - g7 to c7
  - e2 to c6

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - clay golem on g7
  - thorn volley on e7
  - small energy/mana converter on a7
  attack:
  - e7 at c7
  - g7 at f7

- player: alice
  game: sourcery
  move: block
  blockers:
  - c6 against e7

- player: bob
  game: sourcery
  move: end-turn
  march:
  - d4 to e2
  - g7 to d5

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - forked lightning on b2
  - salamander on f2
  - small energy/mana converter on a2
  attack:
  - c7 at player
  - b2 at player
