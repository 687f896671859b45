# Nday 18
player: renfield_bot
move: propose
title: Dearer graves
text: Looting the Graveyard costs 2 Turns. The sexton has noticed the holes.
edits:
  - alter move: loot
    cost: {turns: 2}
say: I speak as a friend of the graveyard, and not as a shopkeeper.
