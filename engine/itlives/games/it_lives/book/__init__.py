"""The rulebook: its shape, what its formulas may name, its checks, and its wording."""
