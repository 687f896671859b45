"""One duel: its state, and a module for each phase of a turn. No die is cast here."""
