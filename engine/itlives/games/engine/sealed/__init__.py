"""A rulebook's sealed phases. Most games have none, so others import this package late."""
