"""Reading a move as a player typed it, and writing it in Standard Algebraic Notation (SAN)."""

from collections.abc import Iterable, Sequence

from itlives.games.chess.geometry.grid import COLOURS, Grid, letter_for
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.geometry.spelling import PAWN, Reading, spell_out
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, quoted

_MAX_LISTED = 12


def write_san(position: Position, ply: Ply, rivals: Sequence[Ply] | None = None) -> str:
    """Return a legal ply in SAN, without the sign for check.

    `rivals` are the legal plies of the same kind of piece to the same square, if they are known.
    """
    if ply.castling:
        return ply.castling
    letter = position.cells[ply.origin]
    if rivals is None:
        rivals = position.legal_plies_to(letter, ply.target)
    names, letter = position.armies[0].square_names, letter.upper()
    origin, target = names[ply.origin], names[ply.target]
    others = [names[it.origin] for it in rivals if it.origin != ply.origin] if rivals[1:] else []
    shares_file = bool(others) and any(other[0] == origin[0] for other in others)
    capture = "" if ply.captured is None else "x"
    promotion = ply.promotion and f"={ply.promotion}"
    if letter == PAWN:
        # Only changed rules let a pawn go sideways, or two on one file reach the same square.
        is_unusual = shares_file or (not capture and origin[0] != target[0])
        start = origin if is_unusual else capture and origin[0]
    elif not shares_file:
        start = letter + (origin[0] if others else "")
    else:
        shares_rank = any(other[1] == origin[1] for other in others)
        start = letter + (origin if shares_rank else origin[1])
    return f"{start}{capture}{target}{promotion}"


def read_ply(position: Position, text: str) -> tuple[Ply, str]:
    """Return the legal ply that a text means, with its `write_san`, or raise a `Refusal`."""
    castling, readings = spell_out(text)
    if castling:
        return _read_castling(position, castling), castling
    if len(readings) != 1:
        readings = _likely_readings(position, text, readings)
    plies, rivals = _matches(position, readings[0])
    for other in readings[1:]:
        more, more_rivals = _matches(position, other)
        plies, rivals = [*plies, *more], rivals if plies else more_rivals
    if len(plies) == 1:
        return plies[0], write_san(position, plies[0], rivals)
    if plies:
        choices = join_words((write_san(position, ply) for ply in plies), "or")
        reason = f"{quoted(text)} could be more than one move. Write {choices}."
        raise Refusal("ambiguous-move", reason)
    # "Exd5" is a pawn's capture with a stray capital, but "Ac3" names a piece that is not there.
    first = spell_out(text).readings[0]
    is_a_piece = (
        first.letter not in ("", PAWN) and readings[0].letter == PAWN and not first.captures
    )
    raise _explain(position, text, first if is_a_piece else readings[0])


def _likely_readings(
    position: Position, text: str, readings: tuple[Reading, ...]
) -> tuple[Reading, ...]:
    """Decide whether the first letter is a file or a piece. If it could be either, keep both."""
    army = position.armies[position.side]
    known = [
        it for it in readings if not it.letter or letter_for(army.side, it.letter) in army.pieces
    ]
    if not readings:
        raise _unreadable(f"{quoted(text)} is not a chess move.")
    if len(known) < 2:
        return (*known, *readings)[:1]
    first, second = known
    if first.letter == PAWN and not first.captures:  # "bc4" may be a pawn's or a bishop's.
        return first, second
    # A capital is a piece, unless the text is two squares. Two squares are never a piece's move
    # if the player has a piece on the first.
    if second.letter == PAWN or (not first.letter and _letter_of(position, first) in army.pieces):
        return (first,)
    is_second = not _matches(position, first)[0] and _matches(position, second)[0]
    return (second,) if is_second else (first,)


def _letter_of(position: Position, reading: Reading) -> str:
    """Return the letter, as the board has it, of the piece that a reading moves."""
    if reading.letter:
        return letter_for(position.side, reading.letter)
    origin = position.grid.square(reading.from_file or 0, reading.from_rank or 0)
    return "" if origin is None else position.cells[origin]


def _matches(position: Position, reading: Reading) -> tuple[list[Ply], list[Ply]]:
    """Return the legal plies that fit a reading, and the `rivals` for `write_san`."""
    army, letter = position.armies[position.side], _letter_of(position, reading)
    target = army.grid.square(reading.file, reading.rank)
    if target is None or letter not in army.pieces:
        return [], []
    rivals = position.legal_plies_to(letter, target)
    plies = _fitting(army.grid, reading, rivals)
    if not plies and not reading.letter and letter == army.king:  # Castling, as in "e1g1".
        legal = (ply for ply in position.legal_plies() if ply.castling)
        plies = [ply for ply in legal if ply.partner and target in (ply.target, ply.partner[0])]
    return plies, rivals


def _fitting(grid: Grid, reading: Reading, plies: Iterable[Ply]) -> list[Ply]:
    _, from_file, from_rank, _, _, promotion, captures = reading
    found = []
    for ply in plies:
        if (
            (from_file is None or from_file == ply.origin % grid.files)
            and (from_rank is None or from_rank == ply.origin // grid.files)
            and (not promotion or promotion == ply.promotion)
            and (not captures or ply.captured is not None)
        ):
            found.append(ply)
    return found


def _read_castling(position: Position, name: str) -> Ply:
    is_restricted = position.armies[position.side].restrictions
    for ply in position.legal_plies() if is_restricted else position.castlings():
        if ply.castling == name and position.is_safe(ply):
            return ply
    reason = f"{name} is not legal: {_why_not_castling(position, name)}. Make another move."
    raise Refusal("illegal-move", reason)


def _why_not_castling(position: Position, name: str) -> str:
    army, cells = position.armies[position.side], position.cells
    for king, rook in position.castling:
        if cells[king] != army.king or (rook > king) != (name == "O-O"):
            continue
        ply = position.castling_ply(king, rook)
        if position.is_check:
            return "the king is in check"
        if not position.is_way_clear(ply):
            return "a piece is in the way"
        if position.is_way_attacked(ply) or not position.is_safe(ply):
            return "the king would pass an attacked square, or end on one"
        return "a rule or a card forbids it"
    return "the king or that rook has moved, or can't castle in this game"


def _unreadable(cause: str) -> Refusal:
    return Refusal("unreadable-move", f"{cause} Write one move, such as Nf3, exd5, O-O or e2e4.")


def _explain(position: Position, text: str, reading: Reading) -> Refusal:
    """Return the refusal for a reading that no legal ply fits."""
    army, letter = position.armies[position.side], _letter_of(position, reading)
    grid, colour = army.grid, COLOURS[position.side].title()
    target = grid.square(reading.file, reading.rank)
    if target is None:
        return _unreadable(f"{quoted(text)} names a square that the board does not have.")
    if letter not in army.pieces and reading.letter:
        letters = join_words(f"{it.letter} is a {it.name}" for it in army.pieces.values())
        return _unreadable(f'No piece has the letter "{reading.letter}": {letters}.')
    legal = position.legal_plies()
    if letter not in army.pieces:
        cause = f"{colour} has no piece on the square where it starts"
    elif possible := _fitting(grid, reading, position.plies_to(letter, target)):
        is_safe = any(map(position.is_safe, possible))
        king = f"{colour}'s {army.pieces[army.king].name}" if army.king else ""
        cause = "a rule or a card forbids it" if is_safe else f"{king} would be in check"
    elif _matches(position, reading._replace(captures=False))[0]:
        cause = f"there is nothing to capture on {grid.name(target)}"
    elif _matches(position, reading._replace(promotion=""))[0]:
        cause = f'the piece can\'t become a "{reading.promotion}" there'
    else:
        name = army.pieces[letter].name
        cause = f"no {name} of {colour}'s can go to {grid.name(target)} that way"
    # Suggest the moves to that square, or else those of that kind of piece, or else any.
    to_target = [ply for ply in legal if ply.target == target]
    plies = to_target or [ply for ply in legal if position.cells[ply.origin] == letter] or legal
    choices = join_words((write_san(position, ply) for ply in plies[:_MAX_LISTED]), "or")
    return Refusal(
        "illegal-move", f"{quoted(text)} is not legal: {cause}. You could play {choices}."
    )
