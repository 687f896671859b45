"""Finding and using private keys: SSH keys that sign Moves, and the secret of a Scribe."""
