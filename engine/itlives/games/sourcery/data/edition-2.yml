# What edition 2 changes in Sourcery's rulebook. The rest is in edition-1.yml.

rule:
  which-wins-count:
    title: Which wins count
    text: A win gains a sublevel and a card.
    turn: 8
    ndays: 3
    lead: 2
    rulings:
      - number: 41
        departs: yes
        text: >-
          Some wins do not count, since a friend could otherwise lose on purpose again and again.
          Such a win is recorded, and brings no sublevel and no card.
      - number: 42
        departs: yes
        text: >-
          A win by resignation or by a claim does not count if it comes too early. Both players'
          turns are counted.
      - number: 43
        departs: yes
        text: >-
          Between the same two players, one win counts in each period. The first period begins with
          Nday 0.
      - number: 44
        departs: yes
        text: >-
          A win does not count if you already have the greatest lead over that opponent. Your lead
          is your counted wins over them, less theirs over you. Leaving the tournament does not
          clear that record.
      - number: 45
        text: A duel that began before the game had this rule is not bound by it.
