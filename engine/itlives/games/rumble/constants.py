"""The numbers and fixed texts in Rumble's rules."""

FEE_STEP = 30
"""A fee is a multiple of this many shillings."""
ENERGY_PER_FEE_STEP = 10
MAX_FEE = 300
POWERS_PER_CONTESTANT = 3
POWERS_PER_LOT = 4
NDAYS_TO_ORDER = 3
"""After this many Ndays, a phase can close without everyone's orders."""
LATE_PENALTY = 10
"""A late joiner gets this much less Energy for each finished Round."""
STALEMATE_ROUNDS = 3
"""A Match is a draw after this many Rounds in a row that change nobody's Energy."""

# These limits bound the work of a Resolution.
MAX_CONTESTANTS = 20
MAX_LOTS = 10
MAX_USES_PER_ROUND = 100
"""Uses of one Power in one Round."""
MAX_COUNTERS = 10
"""Counters in one Power."""
MAX_CLAUSES = 10
"""Clauses in one Power."""
MAX_DURATION = 10
"""Rounds in a clause's `after` or `lasts`."""
MAX_ADJUSTMENTS = 100
MAX_VALUE = 1_000_000_000
"""Figures, attacks and counters stop at this value, so that every sum of them is exact in JSON."""
DIE_STEPS = 50
"""Casting a die counts as this many steps, because the log keeps every die."""
MAX_TELLS_PER_ROUND = 10
"""Sentences that one Power may `tell` in one Round."""
MAX_TELL_LENGTH = 200
"""Characters in one `tell`."""
