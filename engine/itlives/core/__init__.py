"""A ledger's parts: accounts, dice, the Slab, entries and the Subgame interface."""
