"""The ledger's own Moves, which belong to no game. `move_types` lists them.

Each has a model for its keys, and a function that judges it and returns a `Plan`.
"""
