"""The 8 by 8 field, whose squares are named as in chess."""

from functools import cache

FILES = "abcdefgh"
ROWS = range(1, 9)
SQUARES = tuple(f"{file}{row}" for row in ROWS for file in FILES)
SOUTH, NORTH = ROWS[0], ROWS[-1]
"""The back rows. Whoever begins has the south."""


def row_of(square: str) -> int:
    return int(square[1])


@cache
def distance(one: str, other: str) -> int:
    """In king's steps."""
    return max(abs(ord(one[0]) - ord(other[0])), abs(row_of(one) - row_of(other)))


def distance_to_row(square: str, back: int) -> int:
    """A player stands on every square of their back row."""
    return abs(row_of(square) - back)


def home_rows(back: int) -> tuple[int, int]:
    return (SOUTH, SOUTH + 1) if back == SOUTH else (NORTH - 1, NORTH)
