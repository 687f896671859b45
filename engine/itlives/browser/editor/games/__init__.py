"""What each game adds to the editor. A module is named as the game's package is, and has `HOOK`."""
