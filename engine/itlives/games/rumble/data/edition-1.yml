# Rumble's ready-made Powers, and its rules in words. A ruling that starts with † departs from the
# original.

powers:
  - name: Paranoia
    text: You have 5 more defense for each opponent who is still standing.
    form:
      clauses:
        - on: round
          effects: {gain: {defense: 5 * (standing - 1)}}

  - name: Bare Knuckles
    text: In a Round in which you use no Power, each of your attacks is 10 stronger.
    form:
      clauses:
        - on: attack
          while: used == 0
          effects: {gain: {amount: 10}}

  - name: Galvanic Coat
    text: It soaks up the first 40 damage that you would take in the Match.
    form:
      counters: {charge: 40}
      clauses:
        - on: damage
          rank: 2
          effects:
            - let: {soaked: "min(damage, charge)"}
            - lose: {damage: soaked, charge: soaked}

  - name: Mad Elixir
    text: Your attacks are doubled, and so is the damage that you take.
    form:
      clauses:
        - on: attack
          rank: 1
          effects: {set: {amount: 2 * amount}}
        - on: damage
          rank: 1
          effects: {set: {damage: 2 * damage}}

  - name: Chain Lightning
    text: Burn 5 to hit every opponent for 15, up to three times a Round.
    form:
      burn: 5
      uses-a-round: 3
      clauses:
        - on: use
          effects:
            - each: victim
              in: opponents
              do: {hit: {victim: 15}}

  - name: Miasma
    text: Burn X, and each opponent Burns half as much. No defense stops it.
    form:
      burn: x
      clauses:
        - on: use
          effects:
            - each: victim
              in: opponents
              do: {lose: {victim.energy: x / 2}}

  - name: Needle and Thread
    text: After a Round in which you take no damage, you heal 5, up to your Starting Energy.
    form:
      clauses:
        - on: end
          while: damage == 0 and energy < starting
          effects: {gain: {energy: "min(5, starting - energy)"}}

  - name: Resurrection Man
    text: You gain 20 Energy whenever an opponent is Defeated.
    form:
      clauses:
        - on: defeat
          effects: {gain: {energy: 20}}

  - name: Live Wire
    text: Whoever hurts you loses 8 Energy.
    form:
      clauses:
        - on: hurt
          effects: {lose: {foe.energy: 8}}

  - name: Gathering Storm
    text: Once a Round, spend 10 to hit an opponent for 10. The hit doubles with each use.
    form:
      spend: 10
      target: opponent
      uses-a-round: 1
      counters: {bolt: 10}
      clauses:
        - on: use
          effects:
            - hit: {target: bolt}
            - set: {bolt: 2 * bolt}

  - name: Ether Rag
    text: Once a Round, spend 10 to silence an opponent's Powers for the next Round.
    form:
      spend: 10
      target: opponent
      uses-a-round: 1
      clauses:
        - on: use
          effects: {gain: {target.silence: 1}}

  - name: Slow Poison
    text: Twice a Match, spend 20. An opponent loses 5 Energy as this Round and the next two end.
    form:
      spend: 20
      target: opponent
      uses-a-match: 2
      clauses:
        - on: end
          lasts: 3
          effects: {lose: {target.energy: 5}}

rules:
  - title: Matches and the pot
    text:
      - Each Contestant has Energy, and is out once it is gone. The last one standing wins the
        Match. A Match goes through Creation, the Auction and then the Rounds of Gameplay.
      - To enter, pay a multiple of 30 shillings, up to 300. A third of the fee is your Starting
        Energy. Each further 30 shillings top it up by 10, as far as 100.
    rulings:
      - † The Shelley opens a Match and names its Scribe. One Match runs at a time. It needs two
        Contestants to leave Creation, and has room for 20.
      - Fees and top-ups go into a pot, which the winner takes. If the last Contestants fall
        together, or three Rounds in a row change nobody's Energy, they share it, and the remainder
        is lost. A late entry starts that count again. If the Shelley abandons the Match, each gets
        back what they paid.
      - † A top-up raises both Starting and current Energy, for this Match. It is refused once
        Gameplay has begun.

  - title: The Scribe
    text:
      - The Scribe receives the orders and closes each phase. The other Contestants are Heroes.
      - A Scribe can't bid, and has two Powers instead. With Telepathy they choose their orders
        after reading everyone else's. With Legislative Veto they spend all their Energy to undo
        the other Powers of the Round.
    rulings:
      - † A Scribe who pays the entry fee fights, with both Powers. One who does not only
        officiates, and that work can be left to the workflows.
      - Legislative Veto takes all of the Scribe's Energy for the Round. It silences every other
        Power in that Round, standing ones too. What was Burnt on them stays Burnt, and their uses
        are gone.
      - A Scribe whose Powers are silenced has no Veto in that Round. Nothing stops Telepathy.

  - title: Sealed orders
    text:
      - Bids and Allocations are secret until all are in. Each lot and each Round has a fresh public
        key of the Scribe's, and a Hero seals their orders to it. The Scribe first freezes the
        orders, and then publishes the private key. From then on anyone can open them.
    rulings:
      - A phase can close once every Hero has sent orders, or three Ndays have passed. Who sends
        none spends nothing. The Move that ends one phase opens the next.
      - Orders that do not open, or that break a rule, count as none, and the log says why.
      - Nobody enters or tops up between the freeze and the reveal.
      - If the Scribe's secret is lost or withheld, the Shelley restarts the phase, with the same
        Scribe or another. Its orders are thrown away unread.

  - title: Creation
    text:
      - Each Contestant may create up to three Super Powers, for the Auction and not for
        themselves. The Scribe may veto one that is too strong, or aimed for or against particular
        players. The Scribe ends Creation once all have finished, or enough time has passed.
    rulings:
      - † Powers are public from their creation. A vetoed one does not count among its author's
        three, and the time for a veto ends with Creation.
      - The workflows end Creation three Ndays after the last entry, Power or veto, or on the next
        Nday if all have finished.

  - title: The Auction
    text:
      - The Powers are sold in lots of four. The highest bidder on each gains it and loses the bid
        in Energy. That price is the Power's Strength.
    rulings:
      - † The dice draw each lot. A Match has two lots, unless it was opened with another number.
      - A Hero's first bid on each Power stands. Their bids in a lot must total less than their
        Energy. A bid of 0 is a bid, and a Power with no bid is dropped.
      - On a tie, the tied Heroes bid once more, no lower than before. The first bid stands for one
        who sends no other. A second tie goes to the dice.

  - title: Gameplay
    text:
      - In each Round you share out up to all your Energy among defense, attacks on other
        Contestants and Powers. Then all orders are revealed and resolved together.
      - A Contestant with no Energy left is Defeated. They give no more orders, and nothing can be
        aimed at them.
    rulings:
      - A Hero's last orders before the freeze stand, and they may send up to ten in a phase. If new
        ones land after a fighting Scribe has read them, the Scribe chooses again.
      - Damage is the attacks on a Contestant less their defense, and never below 0. All of it lands
        at once. To be hurt is to take damage, and everyone who attacked had a part in the hurt.
      - † Spent Energy comes back. Burnt Energy is gone. Burning is not damage, so defense does not
        stop it, and it hurts nobody.
      - All that one Contestant aims at another in a Round is one attack.
      - Nobody is Defeated until the damage has landed and the Powers have answered it. So one who
        Burns all their Energy still strikes, and a Power can save its holder in that moment. Once
        fewer than two are standing, no more Powers act.

  - title: Super Powers
    text:
      - Some Powers are always in force. Others have a cost, which is spent or Burnt in the
        Allocation, and take effect in the Resolution. These can be used any number of times, unless
        they say otherwise.
    rulings:
      - A Power is a name, a text and, if its author likes, a form that the engine runs. The engine
        follows the form, whatever the text says.
      - The Scribe carries out a Power that has no form, by public adjustments with reasons. A Match
        that is left to the workflows takes no such Power.
      - † A Power is used at most 100 times a Round, and a very elaborate one says that it has fewer
        uses. One that costs X is used once a Round on each target.
      - A Power does nothing while its holder is silenced or Defeated, even where an earlier use
        still lasts. Rounds of silence add up.
      - Energy, defense, an attack and a counter each stop at 1,000,000,000.

  - title: Late joiners
    text:
      - Who enters during Creation or the Auction takes part like anyone else. Who enters during
        Gameplay starts with 10 less Energy for each Round that has finished.
    rulings:
      - One whose Energy would be 0 or less is refused. The Defeated can't enter the same Match
        again, and a Match may be opened with a last Round for entering.
      - A late joiner can give orders, and be attacked, in the phase that is open.
