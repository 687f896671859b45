"""Writing a game in Portable Game Notation (PGN), which any chess program can read.

Such a program knows only standard chess. So the moves are written as moves for as long as they
are standard ones, and from then on as a comment.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from itlives.games.chess.board import ABANDONED, Board
from itlives.games.chess.geometry.fen import read_fen, write_fen
from itlives.games.chess.geometry.notation import write_san
from itlives.games.chess.geometry.position import Position
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.games.chess.turns import history
from itlives.rules.refusal import Refusal
from itlives.rules.words import one_line, printable, shorten

_WIDTH = 79
_MAX_TAG_LENGTH = 60
_TERMINATIONS = {ABANDONED: "abandoned", "claimed": "time forfeit"}
# A brace would end a comment. Some PGN programs obey the others at the start of a line.
_SAFE_IN_COMMENT = str.maketrans("{}[];%", "()(),\uff05")


def write_pgn(board: Board, standard: Rulebook, site: str = "?", date: str | None = None) -> str:
    """Return a game's PGN. `standard` has FIDE's rules, and `date` is when the game began."""
    start = _standard_start(board, standard)
    tags = {
        "Event": f"Chess, game {board.number}",
        "Site": shorten(site, _MAX_TAG_LENGTH),
        "Date": date.replace("-", ".") if _is_date(date) and date else "????.??.??",
        "Round": "-",
        "White": board.players[0],
        "Black": board.players[1],
        "Result": board.score,
    }
    if start is None:
        tags["StartPosition"] = write_fen(board.start)
    elif start[1:] != standard.opening[1:]:
        tags |= {"SetUp": "1", "FEN": write_fen(start)}
    ending = board.result and board.result.ending
    tags["Termination"] = _TERMINATIONS.get(ending, "normal") if ending else "unterminated"
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    lines = textwrap.wrap(" ".join(_movetext(board, start)), _WIDTH, break_on_hyphens=False)
    return header + "\n" + "\n".join(lines) + "\n\n"


def _is_date(text: str | None) -> bool:
    return bool(re.fullmatch(r"\d{4}-\d\d-\d\d", text or ""))


def _escaped(text: str) -> str:
    return re.sub(r'[\\"]', r"\\\g<0>", printable(one_line(text)))


def _comment(text: str) -> str:
    return f"{{{printable(one_line(text)).translate(_SAFE_IN_COMMENT)}}}"


def _standard_start(board: Board, standard: Rulebook) -> Position | None:
    try:
        return read_fen(write_fen(board.start), standard.opening.armies, standard.opening)
    except Refusal:
        return None


def _standard_moves(board: Board, position: Position) -> Iterator[str]:
    """Yield each move in standard SAN, until one is illegal there or gives another position."""
    for _, after in pairwise(history(board)):
        ply = after.turns[-1].ply
        letter = position.cells[ply.origin]
        rivals = position.legal_plies_to(letter, ply.target)
        for same in filter(position.is_safe, position.castlings()) if ply.castling else rivals:
            if position.cells_after(same) == after.position.cells:
                break
        else:
            return
        san, position = write_san(position, same, rivals), position.after(same)
        yield san + ("" if not position.is_check else "#" if position.is_stuck() else "+")


def _movetext(board: Board, start: Position | None) -> Iterator[str]:
    moves = list(_standard_moves(board, start)) if start else []
    yield from _numbered(board, 0, moves, _comment)
    if rest := [turn.san for turn in board.turns[len(moves) :]]:
        told = " ".join(_numbered(board, len(moves), rest, "({})".format))
        yield _comment(f"From here on, this is not standard chess: {told}")
    if board.result:
        yield _comment(board.result.title)
    yield board.score


def _numbered(
    board: Board, first: int, moves: Iterable[str], as_note: Callable[[str], str]
) -> Iterator[str]:
    """Yield the moves from the turn `first` on, with their numbers and a note of each card."""
    card = None
    for index, san in enumerate(moves, first):
        number = board.numbered(index).split()[0]
        yield san if number.endswith("...") and index > first and not card else f"{number} {san}"
        if card := board.turns[index].card:
            yield as_note(f"Card: {board.rulebook.cards[card].title}")
