"""The ledger's own rulebook, `game: ledger`: proposing, voting, and the games that players add."""
