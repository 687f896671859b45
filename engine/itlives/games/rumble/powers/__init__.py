"""The language of Super Powers."""
