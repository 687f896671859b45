player: carmilla_bot
move: attack
target: renfield_bot
---
player: carmilla_bot
move: propose
title: Rents, and a woodcutter
text: Heirlooms should earn their keep, wiring money should cost less, and timber has had it too easy.
edits:
  - add rule: rents
    text: The tenants pay for each Heirloom.
    on: new-day
    effects:
      - gain: {gold: 5 * heirlooms}
  - alter move: wire
    cost: {gold: 150}
  - add template: woodcutter's arm
    text: It has never met a leg that it could not fell.
    type: arm
    rarity: 4
    figures: {muscle: 7}
    special:
      text: It is stronger in a fight against a wooden leg.
      while: opponent.has("wooden leg") >= 1
      bonus: {muscle: 5}
