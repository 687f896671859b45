# The ledger's own rulebook. A Change to it has the line "game: ledger".

move:
  propose:
    title: Propose a Change
    text: Write a new rule on the Slab, or ask for an old one to be repealed.
  vote:
    title: Vote
    text: Say whether you want a pending Change. A later vote replaces your earlier one.
    keys:
      change: change
      vote: {is: choice, among: [for, against, abstain]}

rule:
  slab:
    title: The Slab
    text: >-
      Anyone may propose a Change to the rules of any game, or to these. It waits on the Slab until
      it is applied or deleted. The Shelley may do either at any time. No Change can take the
      ledger's own Moves from her, or put a cost or a requirement on her use of them.
  voting:
    title: Voting
    text: >-
      Anyone with an account may vote on a pending Change. A vote counts if its account is older
      than the proposal, and is not a seated bot's. Votes only advise the Shelley, unless they are
      binding. Then each Change is decided at dawn, once it has waited long enough: it is applied
      if it has its quorum and its supporters and it passes, and otherwise it is deleted.
    binding: no
    dawns: 3
    supporters: 2
    quorum: 0
    weight: 1
    passes: change.for > change.against
    rulings:
      - number: 1
        text: >-
          Changes are decided in order of id, after all else that the dawn brings. One that no
          longer fits the rules is deleted.
      - number: 2
        text: >-
          The quorum and the supporters are counts of people, whatever their votes weigh. An
          abstention counts towards the quorum.
  treasury:
    title: The treasury
    text: >-
      The treasury holds the house's shillings. The Shelley may put up a prize from it, which the
      next winners of a game share.
