"""Committing Moves and dice to the game branch, and publishing those commits safely."""
