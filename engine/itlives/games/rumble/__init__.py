"""Rumble, by Kevan Davis, as Daniel Lepage adapted it for B Nomic."""
