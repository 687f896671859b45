# Nobody does anything, for a hundred turns.
player: mary
move: found
title: The Staring Match
edition: 1
dice: open
seed: out-of-turns2
id: out-of-turns2

- {player: mary, game: sourcery, move: open-tournament}

- {player: alice, game: sourcery, move: enter-tournament, deck: ember}

- {player: bob, game: sourcery, move: enter-tournament, deck: grove}

- {player: alice, game: sourcery, move: challenge, target: bob}

- {player: bob, game: sourcery, move: challenge, target: alice}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}

- {player: alice, game: sourcery, move: begin-turn}
- {player: alice, game: sourcery, move: end-turn}

- {player: bob, game: sourcery, move: begin-turn}
- {player: bob, game: sourcery, move: end-turn}
