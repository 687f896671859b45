# Two Creatures fight until one is Dead, and the next Attack takes its owner's Heirloom.
- {player: mary, move: found, title: A Sacking, edition: 1, dice: open, seed: forge}
- {player: mary, move: start-round, win: heirlooms >= 2}

- {player: alice, move: join}
- {player: alice, move: name-creature, name: Goliath}

- {player: bob, move: join}

player: mary
move: decree
reason: An uneven match
target: alice
grant: [napoleon's head, hairy gorilla arm, slimy tentacles]
set: {turns: 20}

- {player: alice, move: tinker, remove: not-so-bright head, attach: napoleon's head}
- {player: alice, move: tinker, remove: puny arm, attach: hairy gorilla arm}
- {player: alice, move: tinker, remove: wooden leg, attach: slimy tentacles}

- {player: alice, move: attack, target: bob, say: Have at you!}
- {player: alice, move: attack, target: bob}
- {player: alice, move: attack, target: bob}
- {player: alice, move: attack, target: bob}

- {player: bob, move: attack, target: alice}

- {player: alice, move: attack, target: bob}
- {player: alice, move: attack, target: bob}
- {player: alice, move: attack, target: bob}
