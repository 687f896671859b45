"""The functions that a page may call. Each takes the `Session`, and JSON values by name."""
