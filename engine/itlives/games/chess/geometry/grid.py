"""The board's size, its squares and its two sides."""

from collections.abc import Iterator
from typing import NamedTuple

WHITE = 0
SIDES = (WHITE, 1)
"""White and Black."""
COLOURS = ("white", "black")
EMPTY = "."
FILES = "abcdefghij"
RANKS = "123456789"  # No more, so that a square's name always has two characters.
MAX_RANKS = len(RANKS)
MIN_SIZE = 5


def letter_for(side: int, letter: str) -> str:
    """Return a piece's letter as FEN writes it: a capital for White, and lower case for Black."""
    return letter.lower() if side else letter.upper()


class Grid(NamedTuple):
    """A board's size. A square is a number: a1 is 0, b1 is 1, and so on, one rank after another."""

    files: int
    ranks: int

    @property
    def squares(self) -> range:
        return range(self.files * self.ranks)

    def name(self, square: int) -> str:
        return FILES[square % self.files] + RANKS[square // self.files]

    def square(self, file: int, rank: int) -> int | None:
        """Return the square at a file and a rank, both counted from 0, if the board has it."""
        is_inside = 0 <= file < self.files and 0 <= rank < self.ranks
        return rank * self.files + file if is_inside else None

    def seen_by(self, side: int, square: int) -> int:
        """Return the square that is to this side what `square` is to White."""
        rank, file = divmod(square, self.files)
        return (self.ranks - 1 - rank) * self.files + file if side else square

    def walk(self, start: int, files: int, ranks: int, wraps: bool = False) -> Iterator[int]:
        """Yield the squares that one step reaches when it is repeated, up to the board's edge.

        With `wraps`, the left and the right edge are joined.
        """
        rank, file = divmod(start, self.files)
        while True:
            file, rank = (file + files) % self.files if wraps else file + files, rank + ranks
            if (square := self.square(file, rank)) is None or square == start:
                return
            yield square
