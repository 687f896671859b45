# With the Shelley's dice: a Round that she judges, one that nobody wins, and a Move left waiting.
- {player: mary, move: found, title: Judged, edition: 1}
- {player: mary, move: start-round, win-text: The best-named Creature wins.}

- {player: alice, move: join}
- {player: alice, move: loot}
- {player: alice, move: name-creature, name: Prometheus}

- {player: bob, move: propose, title: Manners, text: Winners must bow.}

player: mary
move: roll
covers: 5e8877fd8e76ea5e67e21b02f778467a44cfa08578ebc66b86ff0b3eac347977
entropy: 5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed

- {player: mary, move: apply, change: c1}
- {player: mary, move: end-round, winners: alice}
- {player: mary, move: pause}
- {player: mary, move: new-day, date: 2027-01-01}
- {player: mary, move: resume}
- {player: mary, move: appoint, target: bob}

- {player: bob, move: start-round, win: gold > 500}
- {player: bob, move: join}
- {player: bob, move: leave}
- {player: bob, move: end-round}
- {player: bob, move: new-day, date: 2027-01-01}
