# What edition 2 adds to the rulebook of Rumble. The rest is in edition-1.yml.

rule:
  powers-that-change-the-match:
    title: Powers that change the Match
    text: >-
      A Power may act when it is won, when Gameplay begins and as each Round starts. It may limit
      the orders that can be given, deal damage that defense can't stop, Defeat a Contestant or win
      the Match.
    rulings:
      - number: 28
        text: >-
          A Power that is won acts once its whole lot is paid for. Before the orders of a Round, no
          Power takes anyone below 1 Energy. A change to Starting Energy changes current Energy too.
      - number: 29
        text: >-
          Orders that break a Power's limit count as none. Ordering nothing is always allowed, and
          so is the Legislative Veto.
      - number: 30
        text: >-
          A win by a Power ends the Match when that Round is over, even if the winner has fallen in
          it. Several who win together share the pot.
      - number: 31
        text: >-
          A Round is no part of a stalemate if Energy changed at its start, or if a Power that can
          win the Match changed one of its counters.

  rules-that-players-add:
    title: Rules that players add
    text: >-
      A Change may add rules, Moves, Attributes, things and endings. Their players are the
      Contestants, the Defeated too. No Power sees them, and no silence or Veto stops them.
    rulings:
      - number: 32
        text: >-
          A rule leaves a standing Contestant at least 1 Energy, and does not change the Energy of
          the Defeated. A Round in which a rule changes Energy is no part of a stalemate.
      - number: 33
        text: >-
          If a rule takes Energy from someone who has sealed their orders, those orders are still
          checked against what they had before.
      - number: 34
        text: >-
          The winners of an added ending share the pot. If it has none, each gets back what they
          paid. Rumble's own endings come first.
      - number: 35
        text: >-
          A Change counts at once, but Energy that was bought, Powers that were created and the
          deadline of open orders stay as they are.

  the-shelleys-workflows:
    title: The Shelley's workflows
    text: >-
      The Shelley can read the orders that are sealed to an automatic Scribe, even if that Scribe has
      another login. So she may not enter such a Match, or make a Scribe automatic while she fights.
