# bob boxes a tusker, misjudges a step, and gives up when an anti-box spell finds it.
player: mary
move: found
title: The Box
edition: 1
dice: open
seed: resigned
id: resigned

- {player: mary, game: sourcery, move: open-tournament}

- {player: alice, game: sourcery, move: enter-tournament, deck: ember}

- {player: bob, game: sourcery, move: enter-tournament, deck: grove}

- {player: alice, game: sourcery, move: challenge, target: bob}

- {player: bob, game: sourcery, move: challenge, target: alice}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - quantum mana generator on a1
  - quantum mana generator on b1
  - quantum mana generator on c1
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - earth energy generator on a8
  - earth energy generator on b8
  - stone wall on d7
- {player: bob, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - earth energy generator on a8
  - earth energy generator on b8
  - small energy/mana converter on c8
  program:
    piece: c8
    mode: mana-to-energy
- {player: bob, game: sourcery, move: end-turn}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - quantum mana generator on d1
  - quantum mana generator on e1
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: begin-turn
  place:
  - tusker on d7 boxed
  - small mirror on e7
- {player: bob, game: sourcery, move: end-turn, guard: none}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - spark on d2
  - collapse on e2
  attack:
  - d2 at d7
  - e2 at d7
- {player: alice, game: sourcery, move: end-turn}

- player: bob
  game: sourcery
  move: resign
  say: Not even in a box.
