"""The tournament around the duels: decks, pairing, ratings and migration between ledgers."""
