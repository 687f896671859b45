"""What players write: words, typed fields, formulas and effects. Every Subgame shares it."""
