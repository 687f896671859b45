# A blood pact costs its caster 2 life and the other 4. The seventh is too many for both.
player: mary
move: found
title: The Last Pact
edition: 1
dice: open
seed: fell-together
id: fell-together

- {player: mary, game: sourcery, move: open-tournament}

- player: alice
  game: sourcery
  move: enter-tournament
  deck: own
  cards:
  - 36 darkness mana generator
  - 4 blood pact

- player: bob
  game: sourcery
  move: enter-tournament
  deck: own
  cards:
  - 36 darkness mana generator
  - 4 blood pact

- {player: alice, game: sourcery, move: challenge, target: bob}

- {player: bob, game: sourcery, move: challenge, target: alice}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - darkness mana generator on a1
  - darkness mana generator on b1
  - darkness mana generator on c1
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - darkness mana generator on a8
  - darkness mana generator on b8
  - darkness mana generator on c8
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - darkness mana generator on d1
  - darkness mana generator on e1
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - darkness mana generator on d8
  - darkness mana generator on e8
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d2
  attack:
  - d2 at player
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d7
  attack:
  - d7 at player
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d2
  attack:
  - d2 at player
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d7
  attack:
  - d7 at player
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d2
  attack:
  - d2 at player
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d7
  attack:
  - d7 at player
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - blood pact on d2
  attack:
  - d2 at player
