"""Sourcery, by Peter Minten: a tournament of duels between decks of programmable pieces.

Start with `game`, which declares the game, and `moves`, which lists its Moves. The rules of a duel
are in `duel`, cards are in `pieces`, and decks, pairing and ratings are in `tournament`. The
numbers and the words of the rules are in `data`, and `rulebook` reads them.
"""
