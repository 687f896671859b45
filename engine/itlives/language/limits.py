"""The limits on what players write."""

FILE_BYTES = 64 * 1024
PATH_BYTES = 200
MOVES_IN_A_FILE = 100
FILES_IN_A_PULL_REQUEST = 100
NESTING = 20
NAME = 60
TEXT = 2_000
FORMULA = 500
BOTS = 200  # Seated at once.
CONDITIONS = 20  # Each is tested for every player after every Move.
NUMBER = 1_000_000_000

# Where a range with no top ends. Every JSON reader holds whole numbers this large exactly.
CEILING = 10**15

EDITS = 50
ARTICLES = 200  # Of each kind, in a rulebook.
ARTICLE_TEXT = 10_000
SIDES = 1_000

# A step is an effect, or a name, number or sign in a formula.
STEPS = 10_000
STANDING_STEPS = 1_000  # Bonuses are worked out whenever a figure is looked at.
CROWD = 100  # What a group with no fixed size counts as. Its square is over STEPS, so none nest.
CHAIN = 8

# The check holds a request to these. They are no part of the replay.
REQUEST_BYTES = 128 * 1024
REQUEST_WORK = 1_000_000  # In the units of `work.py`.
PENDING_CHANGES = 10  # For each player. Edition 2's rule has a fixed number of its own.


def held_to(value: int, most: int) -> int:
    """Stopped at 0 and at `most`."""
    return max(0, min(value, most))
