# What edition 2 changes in the rulebook of the Lottery. The rest is in edition-1.yml.

rule:
  house:
    text: The house's cut is rounded down, and goes to the treasury.
    on: win
    effects:
      - gain: {treasury: cut}
