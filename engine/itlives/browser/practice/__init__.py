"""A practice game against bots, which lives only in the visitor's browser."""
