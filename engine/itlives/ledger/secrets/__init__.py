"""Sealed phases, which any game may use: sealing, freezing and revealing orders."""
