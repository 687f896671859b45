"""The names that Chess adds to formulas, each with its kind, its words and its value."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.chess.geometry.grid import letter_for
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules.names import KEYWORDS, NUMBER, OVER_ALL, TRUTH, Kind, Names
from itlives.rules.rulebook.vocabulary import PLAYER

if TYPE_CHECKING:
    from itlives.games.chess.board import Board

BOARD = Kind("a board", source='A board comes from a key with "is: board", or from an occasion.')
_SIDE = Kind("a side")


class Fact(NamedTuple):
    kind: Kind
    words: str
    value: Callable[[Board, int, int], Any]
    """Takes the board, the side that the formula is about, and the Nday."""


SIDE_FACTS = {
    "moving": Fact(TRUTH, "{who} is to move", lambda it, side, _: it.position.side == side),
    "checked": Fact(
        TRUTH, "{who} is in check", lambda it, side, _: it.position.side == side and it.is_check
    ),
    "stuck": Fact(
        TRUTH,
        "{who} is without a legal move",
        lambda it, side, _: it.is_stuck and it.position.side == side,
    ),
    "bare": Fact(
        TRUTH,
        "{who} is left with only a king, which can't win",
        lambda it, side, _: it.rulebook.ending_finder.is_bare(it, side),
    ),
    "checks": Fact(
        NUMBER, "the number of checks that {who} has given", lambda it, side, _: it.checks[side]
    ),
}
"""What an ending can ask about the player, or about the `opponent`."""

POSITION_FACTS = {
    "moves": Fact(
        NUMBER, "the number of moves that each side has made", lambda it, *_: len(it.turns) // 2
    ),
    "clock": Fact(
        NUMBER,
        "the number of turns, of both sides together, since the last capture or other move that "
        "restarts the count",
        lambda it, *_: it.position.clock,
    ),
    "repetitions": Fact(
        NUMBER, "the number of times that this position has occurred", lambda it, *_: it.repetitions
    ),
    "insufficient": Fact(
        TRUTH,
        "the material on the board is too little for either side to win",
        lambda it, *_: it.rulebook.ending_finder.is_insufficient(it),
    ),
    "waited": Fact(
        NUMBER,
        "the number of Ndays since the last move",
        lambda it, _, nday: nday - it.waiting_since,
    ),
}
"""What any formula can ask about a `board`."""

BOARD_FACTS = {
    **POSITION_FACTS,
    "white": Fact(PLAYER, "White", lambda it, *_: it.players[0]),
    "black": Fact(PLAYER, "Black", lambda it, *_: it.players[1]),
    "opponent": Fact(PLAYER, "the opponent", lambda it, side, _: it.players[1 - side]),
    "offerer": Fact(PLAYER, "the player who has offered a draw", lambda it, *_: it.offerer),
    "stake": Fact(NUMBER, "the game's stake", lambda it, *_: it.stake),
    "custom": Fact(
        TRUTH, "the game is from a position of the challenger's choice", lambda it, *_: it.is_custom
    ),
    "mixed": Fact(
        TRUTH, "the game is between a person and a bot", lambda it, *_: it.is_against_a_bot
    ),
    "ending": Fact(
        Kind("an ending", can_be_empty=True),
        "the game's ending",
        lambda it, *_: it.result.ending if it.result else "",
    ),
}
"""What a Move or a rule can ask about a `board`."""

NOT_FOR_ZONES = {*KEYWORDS, *OVER_ALL, "pieces", "count", "abs", "floor", "ceil", "whole", "bytes"}


def count_pieces(function: str, piece: str, board: Board, side: int, _nday: int) -> int:
    """Return the value of `pieces(queen)`, or of a zone's function such as `centre(king)`."""
    rulebook, cells = board.rulebook, board.position.cells
    letter = letter_for(side, rulebook.pieces[piece].letter)
    if function == "pieces":
        return cells.count(letter)
    squares = rulebook.zone_squares[function]
    return sum(cells[rulebook.grid.seen_by(side, square)] == letter for square in squares)


def board_names(rulebook: Rulebook) -> Names:
    """Return the names that may follow `board.` in a Move or a rule."""
    kinds = {name: fact.kind for name, fact in BOARD_FACTS.items()}
    kinds["ending"] = kinds["ending"]._replace(words=tuple(rulebook.endings))
    return Names(kinds, settable=["offerer"])


def ending_names(rulebook: Rulebook) -> Names:
    """Return the names of an ending's conditions.

    They see only the board, because a game keeps its endings while the Attributes may change.
    """
    piece = Kind("a piece", tuple(rulebook.pieces))
    counts = dict.fromkeys(("pieces", *rulebook.zones), piece)
    side = Names({name: fact.kind for name, fact in SIDE_FACTS.items()}, counts)
    board = Names({name: fact.kind for name, fact in POSITION_FACTS.items()})
    kinds = {**side.kinds, "player": _SIDE, "opponent": _SIDE, "board": BOARD}
    return Names(kinds, counts, members={_SIDE: side, BOARD: board})
