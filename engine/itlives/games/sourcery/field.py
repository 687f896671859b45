"""The 8 by 8 field, whose squares are named as in chess."""

from functools import cache

FILES = "abcdefgh"
ROWS = range(1, 9)
SQUARES = tuple(f"{file}{row}" for row in ROWS for file in FILES)
"""Every square, row by row from a1 to h8."""
SOUTH, NORTH = ROWS[0], ROWS[-1]
"""The two back rows. The player who begins has the south."""


def row_of(square: str) -> int:
    return int(square[1])


@cache
def distance(start: str, end: str) -> int:
    """Return the number of steps that a chess king needs between two squares."""
    return max(abs(ord(start[0]) - ord(end[0])), abs(row_of(start) - row_of(end)))


def distance_to_row(square: str, back_row: int) -> int:
    """Return the distance to a player, who stands on every square of their back row."""
    return abs(row_of(square) - back_row)


def home_rows(back_row: int) -> tuple[int, int]:
    """Return the two rows on which the player with this back row places cards."""
    return (SOUTH, SOUTH + 1) if back_row == SOUTH else (NORTH - 1, NORTH)
