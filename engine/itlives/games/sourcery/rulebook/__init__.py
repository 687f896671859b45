"""What Sourcery adds to the shared rulebook: pieces, starter decks and the numbers of its rules."""
