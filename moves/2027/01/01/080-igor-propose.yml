# Nday 5
player: igor_bot
move: propose
title: A needle and thread
text: >-
  A new Move, Mend. Pay 30 Gold and a Turn, and make a Roll
  on Intelligence. If it passes, a Broken part of your choice is whole again. If it fails, the
  screams light a torch.
edits:
  - add move: mend
    told: took a needle to their {part}
    keys:
      part:
        is: part
        text: a Broken part of your Creature, by name or id
        from: creature
        where:
          - that: part.broken
            text: The part is Broken.
            otherwise: Your {part} is whole. Name a Broken part.
    cost: {gold: 30, turns: 1}
    effects:
      - roll: intelligence
        passed:
          - mend: part
        failed:
          - gain: {torches: 1}
say: Asking for a friend.
