# What edition 2 changes in Sourcery's rules. The rest is in edition-1.yml.

rules:
  - title: Which wins count
    text:
      - A win gains a sublevel and a card.
    rulings:
      - † Some wins do not count, since a friend could otherwise lose on purpose again and again.
        Such a win is recorded, and brings no sublevel and no card.
      - † A win by resignation or by a claim counts only from turn 8 on. Both players' turns are
        counted.
      - † Between the same two players, one win counts in each period of three Ndays. The periods are
        Ndays 0 to 2, 3 to 5, and so on.
      - † A win does not count if you already have two more counted wins over that opponent than they
        have over you. Leaving the tournament does not clear that record.
      - A duel that began before the game had this rule is not bound by it.
