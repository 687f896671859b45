"""From a git repository to landings. The only stage that talks to git."""
