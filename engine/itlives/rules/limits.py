"""The limits on what players write. `make manual` copies their docstrings into the manual."""

FILE_BYTES = 64 * 1024
"""Bytes in a Move file."""
MOVES_IN_A_FILE = 100
"""Moves in one file."""
NESTING = 20
"""Levels of nesting, in YAML or in a formula."""
NAME = 60
"""Characters in a login or a name."""
FORMULA = 500
"""Characters in a formula."""
TEXT = 2_000
"""Characters in any other text."""
BOTS = 200
"""Bots that are seated at the same time."""
CONDITIONS = 20  # Each is tested for every player after every Move.
"""Winning Conditions in a Round."""
NUMBER = 1_000_000_000
"""A number that a player writes."""
CEILING = 10**15  # Every JSON reader can hold it exactly.
"""Points, shillings, a formula's value, and an Attribute that has no `max`."""

EDITS = 50
"""Edits in one Change."""
ARTICLES = 200
"""Articles of each kind in a rulebook."""
ARTICLE_TEXT = 10_000
"""Characters in one article."""
SIDES = 1_000
"""Sides of a die."""

# A step is one effect, or one name, number or operator in a formula.
STEPS = 10_000
"""Steps in a Move, or on one occasion for one player."""
STANDING_STEPS = 1_000  # These are calculated each time a figure is read.
"""Steps in every `while` and `bonus` that could act on one Creature."""
CROWD = 100  # Also the assumed size of a group with no fixed size, so nested loops exceed STEPS.
"""Parts that one `each` or `pick` looks at. It takes the first ones."""
THINGS = 1_000
"""Things that the templates of one game can have at the same time."""
GAMES = 20
"""Games that players have added."""
OFFER_NDAYS = 3
"""Ndays until an offer lapses."""
SCRIBE_NDAYS = 5
"""Ndays of waiting for a Scribe, until a sealed phase closes or a contest with secrets is void."""
SECRET_PLAYERS = 20  # One Move file must hold a note for each.
"""Players in a game with secrets."""
SECRET_PHASES = 150  # The replay keeps every one, to check it at the end.
"""Phases in a contest with secrets. A longer contest is void."""
SECRET_NDAYS = 30  # A lie, or a phase with no deadline, must not hold the fees permanently.
"""Ndays in which no phase closes, after which a contest with secrets is void."""
NOTE_BYTES = 1_536
"""Bytes in each of the Scribe's notes, unless a player's own secrets could need more."""
ALL_NOTES_BYTES = SECRET_PLAYERS * NOTE_BYTES
"""Bytes in the notes of one phase together."""
ANNOUNCEMENT_BYTES = 16 * 1024
"""Bytes of a phase's open outcome in one Move. A longer outcome takes several."""
PLAYER_KEYS = 10
"""Keys that one player may send in a contest with secrets."""
LETTERS = 20
"""Letters that one player may send in a phase of Diplomacy."""
CHAIN = 8
"""Occasions that trigger each other in a row."""

# The check applies these limits to a request. The replay does not use them.
REQUEST_WORK = 1_000_000  # See `work.py`.
"""Units of work."""
REQUEST_BYTES = 128 * 1024
"""Bytes of new Move files."""
PENDING_CHANGES = 10  # Edition 2 has a separate, fixed limit in its rules.
"""One player's pending Changes, including those that have already landed."""
FILES_IN_A_PULL_REQUEST = 100
"""Move files."""
PATH_BYTES = 200
"""Bytes in a file's path."""


def clamp(value: int, maximum: int) -> int:
    """Limit `value` to the range from 0 to `maximum`."""
    return max(0, min(value, maximum))
