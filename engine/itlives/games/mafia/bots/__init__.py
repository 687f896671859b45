"""The bots of Mafia. `village` is what one bot knows, and `day` and `night` are what it does."""
