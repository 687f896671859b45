"""What the templates need to draw a piece and a position."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from itlives.games.chess.geometry.grid import COLOURS, EMPTY, Grid
from itlives.games.chess.geometry.pieces import Piece
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.rulebook.rulebook import Rulebook

STANDARD_LETTERS = {
    "pawn": "P",
    "knight": "N",
    "bishop": "B",
    "rook": "R",
    "queen": "Q",
    "king": "K",
}
"""The pieces that have a drawing of their own."""
_PAIR = ("matrix(.92 0 0 .92 11 0)", "matrix(.8 0 0 .8 -3 12)")


class Figure(NamedTuple):
    """How one side's piece is drawn."""

    name: str
    colour: str
    drawings: tuple[str, ...]
    """The names of one or two drawings in `chess/art/`. The last is in front."""
    badge: str
    """Its letter, unless it is a standard piece with its usual letter."""

    @property
    def paint(self) -> tuple[str, str]:
        """The colours of its body and of the engraving on it."""
        return ("#fffaea", "#1d1712") if self.colour == "white" else ("#2b2129", "#eadbb8")

    @property
    def layers(self) -> Iterator[tuple[str, str]]:
        """Yield each drawing with its SVG transform."""
        return zip(self.drawings, _PAIR if self.drawings[1:] else ("",), strict=True)


class Square(NamedTuple):
    number: int
    name: str
    is_dark: bool
    letter: str
    """The letter of the piece on it, as FEN writes it. It is empty if there is no piece."""


@lru_cache(maxsize=32)
def figures(rulebook: Rulebook) -> dict[str, Figure]:
    """Return the figure for each letter. A card never changes how a piece is drawn."""
    return {
        letter: Figure(
            piece.name,
            COLOURS[army.side],
            (piece.name,) if piece.name in STANDARD_LETTERS else _likenesses(piece),
            "" if STANDARD_LETTERS.get(piece.name) == piece.letter else piece.letter,
        )
        for army in rulebook.opening.armies
        for letter, piece in army.pieces.items()
    }


def _likenesses(piece: Piece) -> tuple[str, ...]:
    """Return the two standard pieces whose moves an added piece combines, or else a stranger."""
    lines = [line for line in piece.lines if line.captures]
    steps = {(abs(line.files), abs(line.ranks)) for line in lines}
    slides = {(abs(line.files), abs(line.ranks)) for line in lines if line.reach > 1}
    is_queen = {(0, 1), (1, 1)} <= slides
    tests = {
        "queen": is_queen,
        "rook": (0, 1) in slides and not is_queen,
        "bishop": (1, 1) in slides and not is_queen,
        "king": {(0, 1), (1, 0), (1, 1)} <= steps and not is_queen,
        "knight": (1, 2) in steps,
    }
    found = [name for name, applies in tests.items() if applies]
    return (found[0], found[-1]) if found[1:] else ("stranger",)


def squares(grid: Grid, cells: str, side: int = 0) -> Iterator[Square]:
    """Yield the squares in reading order, as one side sees them."""
    order = [grid.seen_by(1, number) for number in grid.squares]
    for number in reversed(order) if side else order:
        is_dark = sum(divmod(number, grid.files)) % 2 == 0
        yield Square(number, grid.name(number), is_dark, cells[number].strip(EMPTY))


def touched(ply: Ply | None) -> tuple[int, ...]:
    """Return the squares that mark a ply as the last one."""
    return (ply.origin, ply.target) if ply else ()


def checked(position: Position) -> int | None:
    """Return the square of the king that is in check, if one is."""
    king = position.armies[position.side].king
    return position.cells.index(king) if position.is_check else None


@lru_cache(maxsize=32)
def dark_squares(grid: Grid, side: int = 0) -> str:
    """Return an SVG path. As a dashed line one square wide, it covers the dark squares."""
    rows = list(squares(grid, EMPTY * len(grid.squares), side))[:: grid.files]
    return "".join(f"M{int(not it.is_dark)} {y}.5H{grid.files}" for y, it in enumerate(rows))
