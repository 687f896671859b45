"""The bots of Diplomacy. They choose their orders from the public position alone."""
