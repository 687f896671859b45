# What edition 2 adds to Rumble's rules in words.

rules:
  - title: Powers that change the Match
    text:
      - A Power may act when it is won, when Gameplay begins and as each Round starts. It may limit
        the orders that can be given, deal damage that defense can't stop, Defeat a Contestant or
        win the Match.
    rulings:
      - A Power that is won acts once its whole lot is paid for. Before the orders of a Round, no
        Power takes anyone below 1 Energy. A change to Starting Energy changes current Energy too.
      - Orders that break a Power's limit count as none. Ordering nothing is always allowed, and so
        is the Legislative Veto.
      - A win by a Power ends the Match when that Round is over, even if the winner has fallen in
        it. Several who win together share the pot.
      - A Round is no part of a stalemate if Energy changed at its start, or if a Power that can win
        the Match changed one of its counters.
