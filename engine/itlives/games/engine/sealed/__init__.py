"""A rulebook's sealed phases. Most games have none, so it is imported only when needed."""
