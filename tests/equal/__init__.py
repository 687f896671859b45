"""Checks that a game gives the same bytes in every environment. Run it with `make equal`."""
