"""The one engine that plays a rulebook. `itlives.rules.rulebook` reads and checks it first.

Start at `game`, the base class of every game. `moves` plays a Move, and `triggers` an occasion.
Both run effects in a `context`, which changes the `state`.
"""
