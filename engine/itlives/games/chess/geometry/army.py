"""The rules by which one side's pieces move, and the test of whether they attack a square."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from itlives.games.chess.geometry.grid import EMPTY, Grid, letter_for
from itlives.games.chess.geometry.pieces import BySquare, Piece, Route, routes_of


class Restrictions(NamedTuple):
    """What a side must avoid while it has another legal move. Its pieces still give check."""

    frozen: str = ""
    """The capital letters of its pieces that may not move."""
    spared: str = ""
    """The capital letters of the other side's pieces that it may not capture."""
    no_retreat: bool = False
    must_capture: bool = False


class _Threats(NamedTuple):
    """The ways in which one square can be attacked."""

    rays: tuple[tuple[tuple[int, str], ...], ...]
    """Each ray goes outwards from the square. It has each square on the way, with the letters of
    the pieces that attack from there."""
    hops: tuple[tuple[str, Route], ...]
    """The routes that pass over pieces, each with its piece's letter."""
    screens: frozenset[int]
    """The squares on which a piece may be what blocks an attack."""


class Army:
    """One side's kinds of piece. The two sides differ while a card is in force.

    Its tables are by letter as the board has it, so Black's letters are lower case.
    """

    def __init__(
        self, grid: Grid, side: int, pieces: Iterable[Piece], restrictions: Restrictions
    ) -> None:
        self.grid, self.side = grid, side
        self.square_names = tuple(map(grid.name, grid.squares))
        self.pieces = {letter_for(side, piece.letter): piece for piece in pieces}
        self.restrictions = restrictions if any(restrictions) else None
        self.king = next((letter for letter, it in self.pieces.items() if it.royal), "")
        """The letter of the piece that must be kept out of check, if there is one."""
        self.routes = {key: routes_of(grid, side, it.lines) for key, it in self.pieces.items()}
        self.promotion_squares = {
            letter: {grid.seen_by(side, square) for square in piece.promotion_squares}
            for letter, piece in self.pieces.items()
        }
        self.line_count = sum(len(piece.lines) for piece in self.pieces.values())
        self.threats = BySquare(self._find_threats)

    def attacks(self, cells: str, target: int) -> bool:
        """Return whether one of its pieces could capture on `target`."""
        rays, hops, _ = self.threats[target]
        for ray in rays:
            for square, attackers in ray:
                if (letter := cells[square]) != EMPTY:
                    if letter in attackers:
                        return True
                    break
        for letter, (origin, _, between, line) in hops:
            if cells[origin] == letter and sum(cells[it] != EMPTY for it in between) <= line.over:
                return True
        return False

    def _find_threats(self, target: int) -> _Threats:
        rays: dict[tuple[int, int, bool], dict[int, str]] = {}
        hops, screens = [], set[int]()
        for letter, routes in self.routes.items():
            for route in chain.from_iterable(routes.ending[target].values()):
                line = route.line
                screens.update(route.between if line.captures else ())
                if line.captures and line.over:
                    hops.append((letter, route))
                elif line.captures:
                    ray = rays.setdefault((line.files, line.ranks, line.wraps), {})
                    for square in reversed(route.between):
                        ray.setdefault(square, "")
                    ray[route.origin] = ray.get(route.origin, "") + letter
        outwards = tuple(tuple(ray.items()) for ray in rays.values())
        return _Threats(outwards, tuple(hops), frozenset(screens))
