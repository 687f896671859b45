"""Testing a rulebook's endings on one board."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, cast

from itlives.games.chess.geometry.grid import EMPTY
from itlives.games.chess.geometry.pieces import Piece
from itlives.games.chess.rulebook.articles import DIRECTIONS, Ending
from itlives.games.chess.rulebook.facts import POSITION_FACTS, SIDE_FACTS, count_pieces
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path

if TYPE_CHECKING:
    from itlives.games.chess.board import Board

_FACTS = SIDE_FACTS | POSITION_FACTS
_USUAL_MOVES = {
    "king": {(*step, False) for name in ("straight", "diagonally") for step in DIRECTIONS[name]},
    "bishop": {(*step, True) for step in DIRECTIONS["diagonally"]},
    "knight": {(x, y, False) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x * y) == 2},
}
"""Each step in files and ranks, and whether the piece repeats it."""


class Result(NamedTuple):
    ending: str
    title: str
    winner: str | None = None
    """The winner's login, or None if nobody has won."""
    nday: int = 0


class _Scope:
    """One board, as the formulas of one side see it."""

    __slots__ = ("_board", "_nday", "_side")

    def __init__(self, board: Board, side: int, nday: int) -> None:
        self._board, self._side, self._nday = board, side, nday

    def value_of(self, path: Path) -> Any:
        side = 1 - self._side if path[0] == "opponent" else self._side
        fact = _FACTS.get(path[-1])
        return fact.value(self._board, side, self._nday) if fact else path[-1]

    display_value = value_of

    def count(self, path: Path, word: str) -> int:
        side = 1 - self._side if path[0] == "opponent" else self._side
        return count_pieces(self._board, side, path[-1], word)


class EndingTests:
    def __init__(self, rulebook: Rulebook) -> None:
        endings = cast(dict[str, Ending], rulebook.endings).items()
        unmarked = [(name, it) for name, it in endings if ("ending", name) not in rulebook.marked]
        # A win comes before a draw that the same move brings about.
        ordered = sorted(unmarked, key=lambda item: item[1].winners is None)
        self._automatic = [
            (name, it) for name, it in ordered if it.when or (it.winners and not it.claim)
        ]
        self._claimable = [(name, it) for name, it in ordered if it.claim]
        wins = [it.winners for _, it in self._automatic if it.winners]
        self._only_mate_wins = all(map(_is_about_checkmate, wins))
        pieces = rulebook.opening.armies[0].pieces
        self._usual_names = {letter: _usual_name(piece) for letter, piece in pieces.items()}
        self._other_letters = "".join(
            letter + letter.lower() for letter, name in self._usual_names.items() if not name
        )

    def find(self, board: Board) -> Result | None:
        """Return the result that the position brings about by itself, if any."""
        side = board.position.side
        scopes = (
            _Scope(board, side, board.waiting_since),
            _Scope(board, 1 - side, board.waiting_since),
        )
        for name, ending in self._automatic:
            when = ending.when
            if when is None or when.holds(scopes[0]):
                winner = _winner(board, ending, board.waiting_since)
                if winner is not None or when:
                    return Result(name, ending.title, winner)
        # Whatever the rules say, a game can't go on without a legal move.
        return Result("stalemate", "Stalemate") if board.is_stuck else None

    def find_claim(self, board: Board, side: int, nday: int) -> Result | None:
        """Return the best result that one side can claim, if any."""
        for name, ending in self._claimable:
            if ending.claim and ending.claim.holds(_Scope(board, side, nday)):
                winner = _winner(board, ending, nday)
                if winner != board.players[1 - side]:
                    return Result(name, ending.title, winner)
        return None

    def is_lifeless(self, board: Board) -> bool:
        """Return whether the pieces are too few for checkmate, by the usual table.

        The table is only for pieces that move in the usual way, and only if nothing but checkmate
        wins. A card could make any piece stronger, so with cards only bare kings count.
        """
        cells, files = board.position.cells, board.position.grid.files
        for letter in self._other_letters:
            if letter in cells:
                return False
        squares: dict[str, list[int]] = {name: [] for name in _USUAL_MOVES}
        for square, letter in enumerate(cells):
            if letter != EMPTY:
                squares[self._usual_names[letter.upper()]].append(square)
        knights, bishops = squares["knight"], squares["bishop"]
        if not self._only_mate_wins or (board.cards and (knights or bishops)):
            return False
        colours = {sum(divmod(square, files)) % 2 for square in bishops}
        return len(knights) + len(colours) <= 1


def _winner(board: Board, ending: Ending, nday: int) -> str | None:
    """Return who meets the ending's `winners`. If both do, it is the one who has just moved."""
    side = board.position.side
    for each in (1 - side, side) if ending.winners else ():
        if ending.winners and ending.winners.holds(_Scope(board, each, nday)):
            return board.players[each]
    return None


def _is_about_checkmate(winners: ParsedFormula) -> bool:
    return winners.names == {"opponent", "checked", "stuck"} and " or " not in winners.text


def _usual_name(piece: Piece) -> str:
    """Return "king", "bishop" or "knight" if the piece is just like that one, or else ""."""
    steps = {(line.files, line.ranks, line.reach > 1) for line in piece.lines}
    is_plain = not (piece.promotions or any(line.wraps or line.swaps for line in piece.lines))
    name = next((name for name, usual in _USUAL_MOVES.items() if steps == usual), "")
    return name if is_plain and piece.royal == (name == "king") else ""
