"""It Lives!, by Antonio Dolcetta."""
