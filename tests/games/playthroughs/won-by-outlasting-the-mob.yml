# One doctor digs too greedily, and a rival stirs up the village.
- {player: mary, move: found, title: The Mob, edition: 1, dice: open, seed: pitchfork}

- {player: alice, move: join}

- {player: bob, move: join}

- {player: mary, move: start-round, win: rivals == 0}

- {player: bob, move: loot}
- {player: bob, move: loot}
- {player: bob, move: loot}
- {player: bob, move: loot}
- {player: bob, move: loot}
- {player: bob, move: loot}
- {player: bob, move: loot}

- {player: mary, move: decree, reason: A gift, target: alice, grant: napoleon's head}
- {player: mary, move: new-day}

- {player: alice, move: tinker, remove: p1, attach: napoleon's head}
- {player: alice, move: foment, target: bob}
- {player: alice, move: intimidate}

- {player: bob, move: loot, only-if: torches < 9}
- {player: bob, move: loot, say: Just one more.}
