# Nday 7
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
