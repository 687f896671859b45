"""The numbers of It Lives! that no Change can alter."""

MAX_BODY_PARTS = 8
"""The most parts that a Creature can have."""
MAX_RARITY = 100
BOUGHT_PART_PENALTY = 5
"""How much each bought part takes off a Creature's `merit`."""
FIGURE_STEPS = 10
"""The fewest steps that a formula is charged for reading one of a Creature's figures."""
NEW_PART_STEPS = 50
"""The steps charged for making a part. It is high, because later Moves may have to look at it."""
