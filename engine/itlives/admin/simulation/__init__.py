"""Running bots for `itlives simulate` and `itlives estimate`, with git and worker processes."""
