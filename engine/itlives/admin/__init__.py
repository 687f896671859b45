"""The work of running a game: checking pull requests, landing Moves, auditing and setting up."""
