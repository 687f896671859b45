"""Squares, pieces, legal moves and notation. It knows nothing of players, cards or the ledger."""
