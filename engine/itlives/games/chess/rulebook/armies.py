"""Compiling the articles on pieces and zones into the geometry's `Army`."""

from collections.abc import Iterable, Iterator
from functools import cache

from itlives.games.chess.geometry.army import Army, Restrictions
from itlives.games.chess.geometry.grid import Grid
from itlives.games.chess.geometry.pieces import Line, Piece
from itlives.games.chess.rulebook.articles import (
    ANY_DISTANCE,
    ANYWHERE,
    DIRECTIONS,
    EVERY_PIECE,
    LAST_RANK,
    Movement,
    Zone,
)
from itlives.games.chess.rulebook.rulebook import Rulebook

MAX_LINES = 500
"""The most directions of one piece. A leap to anywhere counts one for each square it can reach."""
MAX_BORROWING = 3
"""The longest chain of pieces in which each moves `as` the next."""


def squares_in(zone: Zone, grid: Grid) -> frozenset[int]:
    """Return a zone's squares for White. Those that the board lacks are left out."""
    ranks = [grid.ranks if rank == LAST_RANK else rank for rank in zone.ranks]

    def is_in_block(square: int) -> bool:
        rank, file = divmod(square, grid.files)
        is_in_files = file + 1 in zone.files or not zone.files
        return bool(zone.files or ranks) and is_in_files and (rank + 1 in ranks or not ranks)

    return frozenset(it for it in grid.squares if grid.name(it) in zone.squares or is_in_block(it))


def compile_army(rulebook: Rulebook, side: int) -> Army:
    """This never fails, because cards that each fit the rules may be in force in any mix."""
    moving = rulebook.moving

    def letters(names: Iterable[str]) -> str:
        wanted = rulebook.pieces if EVERY_PIECE in names else dict.fromkeys(names)
        return "".join(rulebook.pieces[name].letter for name in wanted)

    pieces = []
    for name, lines in lines_by_piece(rulebook).items():
        rule = rulebook.pieces[name]
        promotes = rule.promotes_to and rule.promotes_in
        pieces.append(
            Piece(
                name.replace("-", " "),
                rule.letter,
                lines[:MAX_LINES],
                rule.royal,
                letters([rule.castles_with] if rule.castles_with else []),
                rule.en_passant,
                rule.resets_clock,
                rule.shoots,
                letters(rule.promotes_to) if promotes else "",
                rulebook.zone_squares[promotes] if promotes else frozenset(),
            )
        )
    restrictions = Restrictions(
        letters(moving.frozen), letters(moving.spared), moving.no_retreat, moving.must_capture
    )
    return Army(rulebook.grid, side, pieces, restrictions)


def lines_by_piece(rulebook: Rulebook) -> dict[str, tuple[Line, ...]]:
    """Return each piece's lines. A list is cut off just after it has grown past `MAX_LINES`."""

    @cache
    def lines_of(name: str, depth: int) -> tuple[Line, ...]:
        piece, found = rulebook.pieces[name], dict[Line, None]()
        reach = min(piece.range or ANY_DISTANCE, rulebook.moving.range or ANY_DISTANCE)
        for movement in piece.moves:
            if not movement.as_:
                plain: Iterable[Line] = _plain_lines(movement, rulebook.grid)
            else:
                plain = lines_of(movement.as_, depth + 1) if depth < MAX_BORROWING else ()
            found |= dict.fromkeys(_adjusted(plain, movement, reach, rulebook))
            if len(found) > MAX_LINES:
                break
        return tuple(found)

    return {name: lines_of(name, 0) for name in rulebook.pieces}


def _plain_lines(movement: Movement, grid: Grid) -> Iterator[Line]:
    reach = ANY_DISTANCE if movement.slide else movement.up_to or 1
    if movement.leap == ANYWHERE:
        ranks, files = range(1 - grid.ranks, grid.ranks), range(1 - grid.files, grid.files)
        steps = [(file, rank) for rank in ranks for file in files if file or rank]
    elif isinstance(movement.leap, tuple):
        shapes = (movement.leap, movement.leap[::-1])
        steps = [(x * file, y * rank) for file, rank in shapes for x in (-1, 1) for y in (1, -1)]
    else:
        steps = [step for name in movement.step or movement.slide for step in DIRECTIONS[name]]
    return (Line(files, ranks, reach) for files, ranks in steps)


def _adjusted(
    lines: Iterable[Line], movement: Movement, reach: int, rulebook: Rulebook
) -> Iterator[Line]:
    """Apply a movement's other keys, such as `only` and `from`, and the piece's longest `reach`."""

    def narrowed(squares: frozenset[int] | None, zone: str | None) -> frozenset[int] | None:
        if zone is None:
            return squares
        return rulebook.zone_squares[zone].intersection(
            rulebook.grid.squares if squares is None else squares
        )

    only = movement.only
    for line in lines:
        adjusted = line._replace(
            reach=min(line.reach, movement.up_to or reach, reach),
            moves=line.moves and only in (None, "move"),
            captures=line.captures and only in (None, "capture"),
            swaps=only == "swap" or (line.swaps and not only),
            over=max(line.over, movement.over),
            wraps=line.wraps or movement.wraps,
            origins=narrowed(line.origins, movement.from_),
            targets=narrowed(line.targets, movement.to),
        )
        if adjusted.moves or adjusted.captures or adjusted.swaps:
            yield adjusted
