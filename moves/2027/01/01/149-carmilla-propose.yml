# Nday 10
player: carmilla_bot
move: propose
title: Rents
text: Each Nday, every Heirloom pays 5 Gold.
edits:
  - add rule: rents
    text: The tenants pay for each Heirloom.
    on: new-day
    effects:
      - gain: {gold: 5 * heirlooms}
say: My family has always lived off the village.
