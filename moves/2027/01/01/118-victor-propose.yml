# Nday 8
player: victor_bot
move: propose
title: A woodcutter, and a wolf
text: Two new parts for the graveyard. Timber has had it too easy, and so have grandmothers.
edits:
  - add template: woodcutter's arm
    text: It has never met a leg that it could not fell.
    type: arm
    rarity: 4
    figures: {muscle: 7}
    special:
      text: It is stronger in a fight against a wooden leg.
      while: opponent.has("wooden leg") >= 1
      bonus: {muscle: 5}
  - add template: wolf's head
    text: All the better to eat you with.
    type: head
    rarity: 6
    figures: {dreadfulness: 6, intelligence: 7}
