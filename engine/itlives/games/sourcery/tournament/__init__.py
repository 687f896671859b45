"""Decks, ratings, pairing and migration, and the Moves that carry a duel on."""
