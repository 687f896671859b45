# Nday 9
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
