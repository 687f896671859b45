"""The games, one folder each, and the code that works with all of them."""
