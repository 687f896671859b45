"""Sourcery's fixed numbers. They are part of edition 1, so stored games depend on them."""

# A duel.
STARTING_LIFE = 20
MAX_PLACEMENTS = 3  # Cards in one turn.
BOX_ENERGY = 1  # The extra cost of placing a piece in a box.
MAX_POWERUPS = 3  # On one piece.
HEAD_START = {"energy": 4, "mana": 3}  # For the second player. Bot duels show that they need it.
MAX_TURNS = 100  # Both players' turns are counted.
CLAIM_NDAYS = 3  # How long a player must wait for the opponent before claiming the duel.

# The tournament.
DECK_SIZE = 40
MAX_COPIES = 4  # Of one card in a deck. Generators have no limit.
SUBLEVELS = 10  # In one level.
MAX_DUELS = 3  # Running duels for one player.

# Sizes.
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
