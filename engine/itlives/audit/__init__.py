"""Checking a game from nothing, and against what has been published of it."""
