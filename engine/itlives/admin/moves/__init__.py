"""Preparing and writing the Move files that a person sends from the command line."""
