"""A rulebook, the same for every game: its articles, and their editing, checking and wording."""
