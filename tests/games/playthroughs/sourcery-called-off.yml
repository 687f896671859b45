# The Shelley closes the tournament in the middle of a duel.
player: mary
move: found
title: Closing Time
edition: 1
dice: open
seed: called-off2
id: called-off2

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

- {player: mary, game: sourcery, move: close-tournament}

- {player: bob, game: sourcery, move: begin-turn}
