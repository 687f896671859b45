"""Bots at play: in a live game, in a simulated one, and in the trials behind an estimate."""
