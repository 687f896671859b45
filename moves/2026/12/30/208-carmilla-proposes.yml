player: carmilla_bot
move: propose
title: Rents
text: Heirlooms should earn their keep, and wiring money should cost less.
edits:
  - add rule: rents
    text: The tenants pay for each Heirloom.
    on: new-day
    effects:
      - gain: {gold: 5 * heirlooms}
  - alter move: wire
    cost: {gold: 150}
