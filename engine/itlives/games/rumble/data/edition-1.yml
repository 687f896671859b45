# The rulebook of Rumble. Python carries out its Moves, rules, phases and endings.
# No text here quotes the value of a key, because a Change may alter the key and leave the text.

attribute:
  energy:
    title: Energy
    text: What a Contestant bids and fights with. Only a Resolution can take the last of it.
    min: 1
    max: 1000000000

move:
  enter-match:
    title: Enter the Match
    text: Pay into the pot, and fight with the Energy that your fee buys.
    keys:
      fee: {is: number, text: the shillings that you pay}
  bid:
    title: Bid on Powers
    text: Offer Energy, in secret, for this lot's Powers.
  allocate:
    title: Allocate Energy
    text: Defend, attack and use Powers, in secret.
  adopt-power:
    title: Adopt a Ready-made Power
    text: Take a Power from the rulebook for the Auction. It counts as one that you created.
  create-power:
    title: Create a Power
    text: Invent a Power for the Auction. Anyone may end up with it.
  finish-creating:
    title: Finish Creating
    text: Tell the Scribe that you have no more Powers.
  top-up:
    title: Top Up
    text: Buy more Energy before Gameplay begins.
    keys:
      fee: {is: number, text: the shillings that you pay}
  veto-power:
    title: Veto a Power
    text: As the Scribe, remove a Power that is too strong or unfair.
  open-phase:
    title: Open a Phase
    text: As the Scribe, end Creation or reopen a restarted phase.
  freeze:
    title: Freeze the Orders
    text: As the Scribe, take no more orders, and add your own.
  reveal:
    title: Reveal the Orders
    text: As the Scribe, publish the key, and open the next phase.
  open-match:
    title: Open a Match
    text: >-
      Begin Creation, and name the Scribe. A person does that work on the Play page, and the
      workflows need the Actions secret SCRIBE_SECRET.
    by: shelley
    keys:
      lots: {is: number, optional: yes, text: how many lots the Auction has}
  restart-phase:
    title: Restart the Phase
    text: Discard the phase's sealed orders, to allow a new key or a new Scribe.
    by: shelley
  abandon-match:
    title: Abandon the Match
    text: End the Match, and refund every fee.
    by: shelley

rule:
  game:
    title: Rumble
    text: Masked Heroes invent Super Powers, bid for them, and fight by sealed orders.
    contest: Match
    players: 20

  matches-and-the-pot:
    title: Matches and the pot
    text: >-
      Each Contestant has Energy, and is out once it is gone. The last one standing wins the Match.
      A Match goes through Creation, the Auction and then the Rounds of Gameplay.


      To enter, pay a multiple of the fee step, which buys your Starting Energy. You may top it up
      at the same price, until you have paid the highest fee in all.
    fee-step: 30
    energy-per-step: 10
    max-fee: 300
    stalemate-rounds: 3
    rulings:
      - number: 1
        departs: yes
        text: >-
          The Shelley opens a Match and names its Scribe. One Match runs at a time. It needs two
          Contestants to leave Creation.
      - number: 2
        text: >-
          Fees and top-ups go into a pot, which the winner takes. If the last Contestants fall
          together, or enough Rounds in a row change nobody's Energy, they share it, and the
          remainder is lost. A late entry starts that count again. If the Shelley abandons the
          Match, each gets back what they paid.
      - number: 3
        departs: yes
        text: >-
          A top-up raises both Starting and current Energy, for this Match. It is refused once
          Gameplay has begun.

  the-scribe:
    title: The Scribe
    text: >-
      The Scribe receives the orders and closes each phase. The other Contestants are Heroes.


      A Scribe can't bid, and has two Powers instead. With Telepathy they choose their orders after
      reading everyone else's. With Legislative Veto they spend all their Energy to undo the other
      Powers of the Round.
    rulings:
      - number: 4
        departs: yes
        text: >-
          A Scribe who pays the entry fee fights, with both Powers. One who does not only
          officiates, and that work can be left to the workflows.
      - number: 5
        text: >-
          Legislative Veto takes all of the Scribe's Energy for the Round. It silences every other
          Power in that Round, standing ones too. What was Burnt on them stays Burnt, and their uses
          are gone.
      - number: 6
        text: A Scribe whose Powers are silenced has no Veto in that Round. Nothing stops Telepathy.

  sealed-orders:
    title: Sealed orders
    text: >-
      Bids and Allocations are secret until all are in. Each lot and each Round has a fresh public
      key of the Scribe's, and a Hero seals their orders to it. The Scribe first freezes the orders,
      and then publishes the private key. From then on anyone can open them.
    rulings:
      - number: 7
        text: >-
          A phase can close once every Hero has sent orders, or its Ndays have passed. Who sends
          none spends nothing. The Move that ends one phase opens the next.
      - number: 8
        text: Orders that do not open, or that break a rule, count as none, and the log says why.
      - number: 9
        text: Nobody enters or tops up between the freeze and the reveal.
      - number: 10
        text: >-
          If the Scribe's secret is lost or withheld, the Shelley restarts the phase, with the same
          Scribe or another. Its orders are thrown away unread.

  creation:
    title: Creation
    text: >-
      Each Contestant may create Super Powers, for the Auction and not for themselves. The Scribe
      may veto one that is too strong, or aimed for or against particular players. The Scribe ends
      Creation once all have finished, or enough time has passed.
    powers: 3
    rulings:
      - number: 11
        departs: yes
        text: >-
          Powers are public from their creation. A vetoed one does not count against its author's
          limit, and the time for a veto ends with Creation.
      - number: 12
        text: >-
          The workflows end Creation once its Ndays have passed since the last entry, Power or veto,
          or on the next Nday if all have finished.

  the-auction:
    title: The Auction
    text: >-
      The Powers are sold in lots. The highest bidder on each gains it and loses the bid in Energy.
      That price is the Power's Strength.
    lots: 2
    powers-per-lot: 4
    rulings:
      - number: 13
        departs: yes
        text: >-
          The dice draw each lot. A Match has the usual number of lots, unless it was opened with
          another number.
      - number: 14
        text: >-
          A Hero's first bid on each Power stands. Their bids in a lot must total less than their
          Energy. A bid of 0 is a bid, and a Power with no bid is dropped.
      - number: 15
        text: >-
          On a tie, the tied Heroes bid once more, no lower than before. The first bid stands for
          one who sends no other. A second tie goes to the dice.

  gameplay:
    title: Gameplay
    text: >-
      In each Round you share out up to all your Energy among defense, attacks on other Contestants
      and Powers. Then all orders are revealed and resolved together.


      A Contestant with no Energy left is Defeated. They give no more orders, and nothing can be
      aimed at them.
    rulings:
      - number: 16
        text: >-
          A Hero's last orders before the freeze stand, and they may send up to ten in a phase. If
          new ones land after a fighting Scribe has read them, the Scribe chooses again.
      - number: 17
        text: >-
          Damage is the attacks on a Contestant less their defense, and never below 0. All of it
          lands at once. To be hurt is to take damage, and everyone who attacked had a part in the
          hurt.
      - number: 18
        departs: yes
        text: >-
          Spent Energy comes back. Burnt Energy is gone. Burning is not damage, so defense does not
          stop it, and it hurts nobody.
      - number: 19
        text: All that one Contestant aims at another in a Round is one attack.
      - number: 20
        text: >-
          Nobody is Defeated until the damage has landed and the Powers have answered it. So one who
          Burns all their Energy still strikes, and a Power can save its holder in that moment. Once
          fewer than two are standing, no more Powers act.

  super-powers:
    title: Super Powers
    text: >-
      Some Powers are always in force. Others have a cost, which is spent or Burnt in the
      Allocation, and take effect in the Resolution. These can be used any number of times, unless
      they say otherwise.
    rulings:
      - number: 21
        text: >-
          A Power is a name, a text and, if its author likes, a form that the engine runs. The
          engine follows the form, whatever the text says.
      - number: 22
        text: >-
          The Scribe carries out a Power that has no form, by public adjustments with reasons. A
          Match that is left to the workflows takes no such Power.
      - number: 23
        departs: yes
        text: >-
          A Power is used at most 100 times a Round, and a very elaborate one says that it has fewer
          uses. One that costs X is used once a Round on each target.
      - number: 24
        text: >-
          A Power does nothing while its holder is silenced or Defeated, even where an earlier use
          still lasts. Rounds of silence add up.
      - number: 25
        text: Energy, defense, an attack and a counter each stop at 1,000,000,000.

  late-joiners:
    title: Late joiners
    text: >-
      Who enters during Creation or the Auction takes part like anyone else. Who enters during
      Gameplay starts with less Energy for each Round that has finished.
    penalty: 10
    rulings:
      - number: 26
        text: >-
          One whose Energy would be 0 or less is refused. The Defeated can't enter the same Match
          again, and a Match may be opened with a last Round for entering.
      - number: 27
        text: A late joiner can give orders, and be attacked, in the phase that is open.

phase:
  creation:
    title: Creation
    text: >-
      Players enter, and create Powers. The Ndays count from the last entry, Power or veto. A Scribe
      who is a person may end it sooner or later.
    ndays: 3
  lot:
    title: Lot
    text: The Heroes bid for one lot of Powers.
    ndays: 3
  tie:
    title: Tie
    text: The Heroes who tied for a Power bid once more.
    ndays: 3
  allocation:
    title: Allocation
    text: The Contestants give their orders for one Round.
    ndays: 3

ending:
  won:
    title: Won
    text: One Contestant is left standing, and takes the pot.
  won-by-power:
    title: Won by a Power
    text: A Power names the winners, who share the pot. Only a Power of edition 2 can.
  fell-together:
    title: Fell together
    text: Nobody is left standing. The last to fall are the winners, and share the pot.
  stalemate:
    title: Stalemate
    text: Nobody's Energy changes any more. Those who stand are the winners, and share the pot.
  abandoned:
    title: Abandoned
    text: The Shelley calls the Match off. Nobody wins, and each gets back what they paid.

power:
  paranoia:
    title: Paranoia
    text: You have 5 more defense for each opponent who is still standing.
    form:
      clauses:
        - on: round
          effects: {gain: {defense: 5 * (standing - 1)}}

  bare-knuckles:
    title: Bare Knuckles
    text: In a Round in which you use no Power, each of your attacks is 10 stronger.
    form:
      clauses:
        - on: attack
          while: used == 0
          effects: {gain: {amount: 10}}

  galvanic-coat:
    title: Galvanic Coat
    text: It soaks up the first 40 damage that you would take in the Match.
    form:
      counters: {charge: 40}
      clauses:
        - on: damage
          rank: 2
          effects:
            - let: {soaked: "min(damage, charge)"}
            - lose: {damage: soaked, charge: soaked}

  mad-elixir:
    title: Mad Elixir
    text: Your attacks are doubled, and so is the damage that you take.
    form:
      clauses:
        - on: attack
          rank: 1
          effects: {set: {amount: 2 * amount}}
        - on: damage
          rank: 1
          effects: {set: {damage: 2 * damage}}

  chain-lightning:
    title: Chain Lightning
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

  miasma:
    title: Miasma
    text: Burn X, and each opponent Burns half as much. No defense stops it.
    form:
      burn: x
      clauses:
        - on: use
          effects:
            - each: victim
              in: opponents
              do: {lose: {victim.energy: x / 2}}

  needle-and-thread:
    title: Needle and Thread
    text: After a Round in which you take no damage, you heal 5, up to your Starting Energy.
    form:
      clauses:
        - on: end
          while: damage == 0 and energy < starting
          effects: {gain: {energy: "min(5, starting - energy)"}}

  resurrection-man:
    title: Resurrection Man
    text: You gain 20 Energy whenever an opponent is Defeated.
    form:
      clauses:
        - on: defeat
          effects: {gain: {energy: 20}}

  live-wire:
    title: Live Wire
    text: Whoever hurts you loses 8 Energy.
    form:
      clauses:
        - on: hurt
          effects: {lose: {foe.energy: 8}}

  gathering-storm:
    title: Gathering Storm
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

  ether-rag:
    title: Ether Rag
    text: Once a Round, spend 10 to silence an opponent's Powers for the next Round.
    form:
      spend: 10
      target: opponent
      uses-a-round: 1
      clauses:
        - on: use
          effects: {gain: {target.silence: 1}}

  slow-poison:
    title: Slow Poison
    text: Twice a Match, spend 20. An opponent loses 5 Energy as this Round and the next two end.
    form:
      spend: 20
      target: opponent
      uses-a-match: 2
      clauses:
        - on: end
          lasts: 3
          effects: {lose: {target.energy: 5}}
