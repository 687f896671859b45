# bob goes on holiday. alice claims one Nday too soon, and then in time.
player: mary
move: found
title: The Empty Chair
edition: 1
dice: open
seed: claimed1
id: claimed1

- {player: mary, game: sourcery, move: open-tournament}

- {player: alice, game: sourcery, move: enter-tournament, deck: ember}

- {player: bob, game: sourcery, move: enter-tournament, deck: grove}

- {player: alice, game: sourcery, move: challenge, target: bob}

- {player: bob, game: sourcery, move: challenge, target: alice}

- player: alice
  game: sourcery
  move: begin-turn
  place:
  - fire energy generator on a1
- {player: alice, game: sourcery, move: end-turn}

- {player: mary, move: new-day}

- {player: mary, move: new-day}

- {player: alice, game: sourcery, move: claim}

- {player: mary, move: new-day}

- {player: alice, game: sourcery, move: claim}
