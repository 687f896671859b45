"""What a piece is worth, and where it likes to stand. Both come from how it moves.

A usual pawn is worth about 100.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from itlives.games.chess.geometry.army import Army
from itlives.games.chess.geometry.grid import Grid
from itlives.games.chess.geometry.pieces import Piece

_SQUARE = 60
"""The worth of reaching one square, whatever stands on the way."""
_LIGHT, _HEAVY = 400, 650
"""A light piece should come out early, and a heavy one late."""


class Values(NamedTuple):
    """One side's tables, by letter as the board has it. `early` and `late` are then by square."""

    worth: Mapping[str, int]
    early: Mapping[str, tuple[int, ...]]
    late: Mapping[str, tuple[int, ...]]


@lru_cache(maxsize=512)
def _reach(grid: Grid, piece: Piece) -> tuple[int, ...]:
    """Return how much a white piece can do from each square, if 3 squares in 10 are taken."""

    def reach_from(origin: int) -> int:
        moves: dict[int, int] = {}
        captures: dict[int, int] = {}
        for line in piece.lines:
            if line.origins is not None and origin not in line.origins:
                continue
            chance, walk = _SQUARE, grid.walk(origin, line.files, line.ranks, line.wraps)
            for passed, target in enumerate(islice(walk, line.reach)):
                if line.targets is None or target in line.targets:
                    if line.moves:
                        moves[target] = max(moves.get(target, 0), chance)
                    if line.captures:
                        captures[target] = max(captures.get(target, 0), chance)
                if passed >= line.over:
                    chance = chance * 7 // 10
        # Capturing counts double, and going anywhere is of little use to a harmless piece.
        force = sum(captures.values())
        return (2 * force + min(sum(moves.values()), force + 4 * _SQUARE)) // 3

    return tuple(map(reach_from, grid.squares))


@lru_cache(maxsize=64)
def worths(army: Army) -> dict[str, int]:
    """Return each piece's worth. A king has none, because it is never captured."""
    pieces, grid = army.pieces, army.grid
    plain = {it.letter: sum(_reach(grid, it)) // len(grid.squares) for it in pieces.values()}
    hopes = {
        key: max((plain[letter] for letter in it.promotions), default=0)
        for key, it in pieces.items()
    }
    return {
        key: 0 if it.royal else max(_SQUARE, plain[it.letter]) + hopes[key] // 40
        for key, it in pieces.items()
    }


@lru_cache(maxsize=8)
def values(army: Army) -> Values:
    worth, grid = worths(army), army.grid
    early, late = {}, {}
    for key, piece in army.pieces.items():
        pairs = [
            _placing(grid, piece, worth[key], grid.seen_by(army.side, it)) for it in grid.squares
        ]
        early[key] = tuple(worth[key] + bonus for bonus, _ in pairs)
        late[key] = tuple(worth[key] + bonus for _, bonus in pairs)
    return Values(worth, early, late)


def _placing(grid: Grid, piece: Piece, worth: int, square: int) -> tuple[int, int]:
    """Return a white piece's bonus for standing on a square, early and late in the game."""
    rank, file = divmod(square, grid.files)
    off_centre = from_centre(grid, square)
    if piece.royal:
        return 5 * min(abs(2 * file + 1 - grid.files), 5) - 30 * rank, -4 * off_centre
    if piece.promotion_squares:
        way = min(distance(grid, square, it) for it in piece.promotion_squares)
        progress = max(0, grid.ranks - 2 - way)
        is_central = abs(2 * file + 1 - grid.files) <= 2
        early = 14 * min(progress, 2) * is_central + progress**2
        return early, 10 * progress + 3 * progress**2
    if worth < _LIGHT:
        return 20 - 3 * off_centre - 12 * (rank == 0), 20 - 3 * off_centre
    early = 8 - off_centre if worth < _HEAVY else 0
    return early - abs(2 * file + 1 - grid.files), 8 - off_centre


def from_centre(grid: Grid, square: int) -> int:
    """Return the files and the ranks from the centre to a square, counted in halves."""
    rank, file = divmod(square, grid.files)
    return abs(2 * file + 1 - grid.files) + abs(2 * rank + 1 - grid.ranks)


def distance(grid: Grid, first: int, second: int) -> int:
    """Return the files plus the ranks between two squares."""
    files = grid.files
    return abs(first % files - second % files) + abs(first // files - second // files)
