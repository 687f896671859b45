"""The steps of `itlives sync`. Each is safe to run again, and does any missed work."""
