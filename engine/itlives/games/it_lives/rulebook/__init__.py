"""The rulebook of It Lives!: its articles, its formulas' names, its checks and its wording."""
