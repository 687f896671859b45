"""Sourcery's fixed limits. They are part of edition 1, so stored games depend on them.

The numbers that a Change can alter are in the rulebook.
"""

# Sizes.
MAX_DECK_SIZE = 40  # The work of a trigger is counted for a field with this many pieces a side.
MAX_VALUE = 999
"""Life, a resource, or any number of a piece during a duel."""
MAX_LIST_LENGTH = 64  # Items under one key of a Move.
MAX_TRIGGERS = 4
"""Triggers of one piece."""
MAX_MODES = 4
"""Modes of one piece."""

# The work of triggers. A step is an effect, or a name, number or sign in a formula.
MAX_TRIGGER_STEPS = 2_000
"""Steps in one trigger."""
MAX_WHEN_STEPS = 50
"""Steps in the `when` that an owner adds to a trigger."""
MAX_PHASE_STEPS = 50_000  # For all the chains of one phase together.
STEPS_PER_LINE = 50  # A line of a phase's report counts as steps, because the log stores it.

STATS = ("attack", "defense", "attack_range", "defense_range", "speed")
"""The numbers that a piece takes from its template, and that powerups add to."""
