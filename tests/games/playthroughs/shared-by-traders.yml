# One sale leaves its seller rich and its buyer poor, and each meets a Winning Condition.
player: mary
move: found
title: The Market
edition: 1
dice: open
seed: ledger

player: mary
move: start-round
win:
  - gold >= 170
  - rivals > 0 and gold <= 25

- {player: alice, move: join}

- {player: bob, move: join}

- {player: mary, move: decree, reason: Stock, target: alice, grant: [wheel, wheel]}

- {player: alice, move: sell, part: wheel, price: 60}
- {player: alice, move: sell, part: wheel, price: 30}
- {player: alice, move: buy, part: wheel, price: 30}

- {player: bob, move: buy, part: wheel, price: 45}
- {player: bob, move: buy, part: wheel, price: 45}
- {player: bob, move: tinker, remove: wooden leg, attach: wheel}

- {player: alice, move: cancel, part: wheel}
- {player: alice, move: sell, part: wheel, price: 45}

- {player: bob, move: buy, part: wheel, price: 45, seller: alice}
