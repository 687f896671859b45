"""Auditing a game: replaying it from the start, and comparing it with what was published."""
