"""The numbers that no Change can alter."""

BODY = 8
"""The most parts that a Creature can have."""
RAREST = 100
FIGURE_STEPS = 10
BOUGHT_PART = 5
"""What each bought part takes off a Creature's `merit`."""
NEW_PART_STEPS = 50  # A part stays, and later Moves may have to go through it.
