"""From landings to a ledger. Pure: the same landings always give the same ledger."""
