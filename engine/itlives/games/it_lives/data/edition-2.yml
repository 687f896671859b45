# What edition 2 changes in the standard rulebook of It Lives!. The rest is in edition-1.yml.

move:
  leave:
    text: Give up the Lab, the Creature and every part. Joining again resets nothing.

rule:
  joining:
    rulings:
      - number: 1
        departs: yes
        text: >-
          Joining, leaving and naming a Creature are open between Rounds. A player's other Moves
          need a running Round, and two Rounds never overlap.
      - number: 2
        departs: yes
        text: >-
          Someone without points joins for nothing, and the Shelley may join too. A player who
          leaves loses their Lab, Creature and parts. Nobody joins twice in one Nday, unless a Round
          has ended in between.

  coming-back:
    title: Coming back
    text: >-
      A player who leaves or loses, and joins again before the Round ends, gets back the Attributes
      that they had. Their Turns and spoils (Gold and Heirlooms) are cut down to a newcomer's, if
      they had more. They gain no Turns while they are away, and one Lit Torch goes out each Nday.
      Their new Creature is Broken in the same places as the old one.
    ignored: Whoever joins again starts like a newcomer.
    rulings:
      - number: 26
        departs: yes
        text: >-
          The original lets a loser start afresh, which pays better than playing. Here only a player
          whose Lab was sacked gets a whole Creature, and the spoils that were taken stay lost.
          Whoever lit their last torch comes back with at least that one put out.

  spoils-at-stake:
    title: Spoils at stake
    text: >-
      The owner of a Dead Creature can't leave, and can't spend the spoils, until it has been Dead
      for one whole Nday. So their rivals have an Nday in which to sack the Lab. Repairing the
      Creature ends the wait.
    ignored: The owner of a Dead Creature may leave, lose or spend at any time.
    rulings:
      - number: 27
        departs: yes
        text: >-
          The original lets a player leave at any time. An Nday on which the Weather revives the
          Creature does not count, and the wait goes on. If the Lab would be destroyed in another
          way, such as by the last torch, it stands until the wait is over. Until then its owner can
          be sacked, but can't make a Move or win.

ending:
  won:
    title: Won
    text: A player meets one of the Round's Winning Conditions.
  called:
    title: Called
    text: The Shelley ends the Round, and may name its winners.
