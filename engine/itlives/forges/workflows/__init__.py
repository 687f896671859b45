"""The steps of a game's GitHub workflows. Each is safe to run again, and does any missed work."""
