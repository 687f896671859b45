"""The limits that bound the work of a Match. The numbers of its rules are in the rulebook."""

MAX_CONTESTANTS = 20
MAX_LOTS = 10
MAX_POWERS = 8
"""The most Powers that the rulebook can put in a lot, or let one Contestant create."""
MAX_FEE_STEPS = 100
"""Steps in the highest fee. Forms and bots list every fee."""
MAX_NDAYS = 100
"""Ndays until a phase can close."""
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

WORDS_FOR_DEFEAT = dict.fromkeys(
    ("defeated", "dead", "fallen", "alive"),
    'A Contestant stands while "energy > 0", and is Defeated otherwise. Test their energy.',
)
"""Advice for the names that players guess."""
