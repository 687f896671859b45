"""The numbers in Rumble's rules."""

FEE = 30
"""Each so many shillings buy `ENERGY`."""
ENERGY = 10
MOST_FEE = 300
POWERS_EACH = 3
POWERS_A_LOT = 4
NDAYS_TO_ORDER = 3
LATENESS = 10
"""The Energy that a late joiner lacks for each finished Round."""
STALEMATE = 3

# These bound the work of a Resolution.
CONTESTANTS = 20
LOTS = 10
SEALS = 10
"""A Hero's, in one phase."""
USES = 100
"""Of one Power in a Round."""
COUNTERS = 10
CLAUSES = 10
DURATION = 10
ADJUSTMENTS = 100
MOST = 1_000_000_000
"""Where a figure, an attack or a counter stops, so that every sum of them is exact in JSON."""
DIE_STEPS = 50
"""What a die counts as, since the log keeps each."""
TELLINGS = 10
"""Of one Power in a Round."""
TELLING = 200
"""Its characters."""
