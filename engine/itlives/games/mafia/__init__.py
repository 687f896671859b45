"""Mafia, by Dimitry Davidoff. Its rules are only a rulebook. The Python is its pages and bots."""
