"""How one kind of piece moves, and the routes that this gives it on an empty board."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from itlives.games.chess.geometry.grid import Grid

T = TypeVar("T")


class Line(NamedTuple):
    """One direction in which a piece goes. Its step and its squares are as White sees them."""

    files: int
    ranks: int
    reach: int
    """The most times that the step is repeated."""
    moves: bool = True
    """Whether it can end on an empty square."""
    captures: bool = True
    swaps: bool = False
    """Whether it can end on a piece of its own side, with which it changes places."""
    over: int = 0
    """The most pieces that it can pass over."""
    wraps: bool = False
    origins: frozenset[int] | None = None
    """The squares from which it can start. None means all."""
    targets: frozenset[int] | None = None


class Piece(NamedTuple):
    """A kind of piece. Its article in the rulebook explains the fields. Letters are capitals."""

    name: str
    letter: str
    lines: tuple[Line, ...]
    royal: bool = False
    castles_with: str = ""
    en_passant: bool = False
    resets_clock: bool = False
    shoots: bool = False
    promotions: str = ""
    promotion_squares: frozenset[int] = frozenset()


class Route(NamedTuple):
    """One way from a square to another along a line. Pieces `between` them may block it."""

    origin: int
    target: int
    between: tuple[int, ...]
    line: Line


class BySquare(dict[int, T]):
    """A table that works out each square's entry on first use. Most games need few of them."""

    def __init__(self, calculate: Callable[[int], T]) -> None:
        super().__init__()
        self._calculate = calculate

    def __missing__(self, square: int) -> T:
        self[square] = entry = self._calculate(square)
        return entry


class Routes:
    """Every route of one side's piece, by the square where it starts and where it ends."""

    def __init__(self, grid: Grid, side: int, lines: tuple[Line, ...]) -> None:
        self._grid, self._side, self._lines = grid, side, lines
        self.starting = BySquare(lambda square: tuple(self._find(square, backwards=False)))
        self.ending = BySquare(self._find_by_origin)

    def _find_by_origin(self, target: int) -> dict[int, tuple[Route, ...]]:
        found: dict[int, tuple[Route, ...]] = {}
        for route in self._find(target, backwards=True):
            found[route.origin] = (*found.get(route.origin, ()), route)
        return found

    def _find(self, square: int, backwards: bool) -> Iterator[Route]:
        """Yield the routes from a square or, with `backwards`, to it."""
        grid, side, sign = self._grid, self._side, -1 if backwards else 1
        for line in self._lines:
            files, ranks = sign * line.files, sign * line.ranks * (-1 if side else 1)
            squares = tuple(islice(grid.walk(square, files, ranks, line.wraps), line.reach))
            for index, other in enumerate(squares):
                origin, target = (other, square) if backwards else (square, other)
                may_start = line.origins is None or grid.seen_by(side, origin) in line.origins
                may_end = line.targets is None or grid.seen_by(side, target) in line.targets
                if may_start and may_end:
                    yield Route(origin, target, squares[:index][::sign], line)


@lru_cache(maxsize=256)
def routes_of(grid: Grid, side: int, lines: tuple[Line, ...]) -> Routes:
    """Return the tables from a cache, because a card or a Change leaves most pieces as they are."""
    return Routes(grid, side, lines)
