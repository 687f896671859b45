"""Reading and writing a position in Forsyth-Edwards Notation (FEN)."""

import re
from collections.abc import Iterator

from itlives.games.chess.geometry.army import Army
from itlives.games.chess.geometry.grid import (
    COLOURS,
    EMPTY,
    FILES,
    MAX_RANKS,
    MIN_SIZE,
    SIDES,
    Grid,
    letter_for,
)
from itlives.games.chess.geometry.position import Ply, Position, is_attacked
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, pluralize, quoted

_FEN = re.compile(
    r"\S+(?: (?P<side>[wbWB])(?: (?P<castling>-|[KQkq]{1,4})(?: (?P<passed>-|[a-j][1-9])"
    r"(?: (?P<clock>[0-9]{1,4})(?: (?P<number>[0-9]{1,4}))?)?)?)?)?"
)


def write_fen(position: Position) -> str:
    """Return the FEN. It names an en passant square only if that capture is legal."""
    grid, cells, passed = position.grid, position.cells, position.en_passant_target()
    rows = [cells[start : start + grid.files] for start in grid.squares[:: grid.files]]
    pieces = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(reversed(rows)))
    castling = "".join(sorted(_castling_letter(cells, *pair) for pair in position.castling))
    fields = (pieces, "wb"[position.side], castling, "" if passed is None else grid.name(passed))
    return " ".join([*(field or "-" for field in fields), f"{position.clock} {position.number}"])


def read_squares(text: str) -> tuple[Grid, str]:
    """Return the size and the cells of a FEN's board, or raise a `Refusal`."""
    pieces = text.split()[0]
    if not re.fullmatch("[A-Za-z0-9]+(/[A-Za-z0-9]+)+", pieces) or re.search("[0-9]{3}", pieces):
        example = '"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"'
        raise _bad(f"{quoted(text)} is not a position in FEN. Write one such as {example}.")
    rows = re.sub("[0-9]+", lambda gap: EMPTY * int(gap[0]), pieces).split("/")[::-1]
    grid = Grid(len(rows[0]), len(rows))
    for rank, row in enumerate(rows, 1):
        if len(row) != grid.files:
            sizes = f"Rank {rank} has {pluralize(len(row), 'square')}, and rank 1 has {grid.files}."
            raise _bad(f"{sizes} Give every rank the same number.")
    if not (MIN_SIZE <= grid.files <= len(FILES) and MIN_SIZE <= grid.ranks <= MAX_RANKS):
        fix = f"Use {MIN_SIZE} to {len(FILES)} files, and {MIN_SIZE} to {MAX_RANKS} ranks."
        raise _bad(f"This board has {grid.files} files and {grid.ranks} ranks. {fix}")
    return grid, "".join(rows)


def read_fen(text: str, armies: tuple[Army, Army], opening: Position | None = None) -> Position:
    """Return the position that a FEN describes, or raise a `Refusal`. Later fields are optional.

    `opening` is the rules' opening position, unless this is that one. A king and a rook may castle
    only from their squares in it. A right to castle or to capture en passant that the pieces can't
    have is dropped.
    """
    grid, cells = read_squares(text)
    fields = _FEN.fullmatch(" ".join(re.sub("[-\u2010-\u2015\u2212]", " - ", text).split()))
    if not fields:
        fix = 'Write the side to move, castling, en passant and two counts, as in "w KQkq - 0 1".'
        raise _bad(f"What follows the pieces is not FEN. {fix}")
    if grid != (size := armies[0].grid):
        fix = f"Under these rules it has {size.files} and {size.ranks}."
        raise _bad(f"This board has {grid.files} files and {grid.ranks} ranks. {fix}")
    _check_pieces(cells, armies, is_opening=opening is None)
    rights = fields["castling"] or ("" if opening else "KQkq")
    castling = tuple(
        (king, rook)
        for king, rook in (opening.castling if opening else _castling_pairs(cells, armies))
        if not opening or (cells[king], cells[rook]) == (opening.cells[king], opening.cells[rook])
        if _castling_letter(cells, king, rook) in rights
    )
    side, clock, number = fields["side"] in ("b", "B"), fields["clock"], fields["number"]
    position = Position(
        armies, cells, int(side), castling, None, int(clock or 0), max(1, int(number or 1))
    )
    if is_attacked(armies, 1 - side, cells):
        waiting = COLOURS[1 - side].title()
        raise _bad(f"{waiting} is in check, but it is not their turn. Let {waiting} move first.")
    return position.with_armies(armies)._replace(
        en_passant_ply=_en_passant_ply(position, fields["passed"])
    )


def _bad(reason: str) -> Refusal:
    return Refusal("bad-position", reason)


def _check_pieces(cells: str, armies: tuple[Army, Army], is_opening: bool) -> None:
    for letter in sorted(set(cells) - {EMPTY, *armies[0].pieces, *armies[1].pieces}):
        choices = join_words(armies[0].pieces, "or")
        raise _bad(f'No piece has the letter "{letter}". Use {choices}, in lower case for Black.')
    for army in armies:
        grid, colour = army.grid, COLOURS[army.side].title()
        if army.king and (kings := cells.count(army.king)) != 1:
            name = army.pieces[army.king].name
            raise _bad(f"{colour} has {kings} of the piece {quoted(name)}. Give each side one.")
        for square, letter in enumerate(cells):
            if (piece := army.pieces.get(letter)) is None or not piece.promotions:
                continue
            is_unpromoted = square in army.promotion_squares[letter]
            is_on_first_rank = grid.seen_by(army.side, square) < grid.files
            only_advances = all(line.ranks > 0 for line in piece.lines)
            if is_unpromoted or (is_on_first_rank and only_advances and not is_opening):
                where = f"{colour}'s {piece.name} can't stand on {grid.name(square)}."
                raise _bad(f"{where} Put it on another rank.")


def _castling_pairs(cells: str, armies: tuple[Army, Army]) -> Iterator[tuple[int, int]]:
    """Yield each king on its first rank, with the outermost rook on either side of it."""
    for side in SIDES:
        army = armies[side]
        if not army.king or not (partner := army.pieces[army.king].castles_with):
            continue
        king = cells.index(army.king)
        rank = [army.grid.seen_by(side, file) for file in range(army.grid.files)]
        rooks = [it for it in rank if cells[it] == letter_for(side, partner) and king in rank]
        if rooks and rooks[-1] > king:
            yield king, rooks[-1]
        if rooks and rooks[0] < king:
            yield king, rooks[0]


def _castling_letter(cells: str, king: int, rook: int) -> str:
    return letter_for(cells[king].islower(), "K" if rook > king else "Q")


def _en_passant_ply(position: Position, name: str | None) -> Ply | None:
    """Return the double step that passed the square with this name, if there can have been one."""
    grid, cells, enemy = position.grid, position.cells, position.armies[1 - position.side]
    step = grid.files if position.side else -grid.files
    for passed in grid.squares[grid.files : -grid.files]:
        origin, target = passed - step, passed + step
        if grid.name(passed) == name and cells[origin] == cells[passed] == EMPTY:
            piece = enemy.pieces.get(cells[target])
            if piece and piece.en_passant and origin in enemy.routes[cells[target]].ending[target]:
                return Ply(origin, target, passed=(passed,))
    return None
