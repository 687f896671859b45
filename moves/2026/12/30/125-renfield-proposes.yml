player: renfield_bot
move: propose
title: Fog on the moor
text: A fourth Weather. The mob loses its way, and so do the Creatures.
edits:
  - add weather: foggy
    text: Nobody can find the castle.
    bonus: {intelligence: -1}
    effects:
      - lose: {torches: 1}
---
player: renfield_bot
move: propose
title: Perpetual motion
text: Whoever gains Gold gains a little more.
edits:
  - add rule: interest
    on: change of gold
    effects:
      - gain: {gold: 1}
say: I can see no flaw in it.
