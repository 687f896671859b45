"""Testing a rulebook's endings on one board."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from itlives.games.chess.geometry.grid import SIDES
from itlives.games.chess.rulebook.articles import Ending
from itlives.games.chess.rulebook.facts import POSITION_FACTS, SIDE_FACTS, count_pieces
from itlives.games.chess.rulebook.material import Material
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path

if TYPE_CHECKING:
    from itlives.games.chess.board import Board

_FACTS = SIDE_FACTS | POSITION_FACTS
_CHECKMATE = {"opponent.stuck", "opponent.checked"}
_OUT_OF_TIME = {"board", "waited", "moving", "bare"}
"""The names in a claim that the opponent has stopped playing."""
_MAX_REMEMBERED = 10_000


class Result(NamedTuple):
    ending: str
    title: str
    winner: str | None = None
    """The winner's login, or None if nobody has won."""
    nday: int = 0


class _Scope(NamedTuple):
    """One board, as the formulas of one side see it."""

    board: Board
    side: int
    nday: int

    def value_of(self, path: Path) -> Any:
        fact = _FACTS.get(path[-1])
        return fact.value(self.board, self._side_at(path), self.nday) if fact else path[-1]

    def display_value(self, path: Path) -> object:
        return self.value_of(path)

    def count(self, path: Path, word: str) -> int:  # type: ignore[override]
        return count_pieces(path[-1], word, self.board, self._side_at(path), self.nday)

    def _side_at(self, path: Path) -> int:
        return 1 - self.side if path[0] == "opponent" else self.side


class EndingFinder:
    def __init__(self, rulebook: Rulebook) -> None:
        endings = cast(dict[str, Ending], rulebook.endings).items()
        unmarked = [(name, it) for name, it in endings if ("ending", name) not in rulebook.marked]
        # A win comes before a draw that the same move brings about.
        ordered = sorted(unmarked, key=lambda item: item[1].winners is None)
        self._automatic = [
            (name, it) for name, it in ordered if it.when or (it.winners and not it.claim)
        ]
        self._claimable = [(name, it) for name, it in ordered if it.claim]
        formulas = [each for _, it in self._automatic for each in (it.when, it.winners) if each]
        self._inputs = _inputs_of(formulas)
        self._units = 2 * sum(formula.units for formula in formulas)
        self._inputs_without_a_result: set[tuple[Any, ...]] = set()
        self._material = Material(rulebook.opening)
        self.only_mate_wins = all(_is_usual_win(it) for _, it in ordered if it.winners)
        """Whether checkmate is the only way to win by moving the pieces."""

    def find(self, board: Board, nday: int) -> Result | None:
        """Return the result that comes about by itself, if any.

        Nearly every turn has none, and gives the formulas the same inputs as an earlier turn did.
        Remembering those inputs saves a fifth of a Move's time.
        """
        work.spend(self._units)
        inputs = (board.position.side, *[read(board, side, nday) for read, side in self._inputs])
        if inputs not in self._inputs_without_a_result:
            with work.uncharged():
                if result := self._evaluate(board, nday):
                    return result
            if len(self._inputs_without_a_result) < _MAX_REMEMBERED:
                self._inputs_without_a_result.add(inputs)
        # Whatever the rules say, a game can't go on without a legal move.
        return Result("stalemate", "Stalemate") if board.is_stuck else None

    def _evaluate(self, board: Board, nday: int) -> Result | None:
        scope = _Scope(board, board.position.side, nday)
        for name, ending in self._automatic:
            if ending.when is None or ending.when.holds(scope):
                winner = _winner(board, ending, nday)
                if winner or ending.when:
                    return Result(name, ending.title, winner)
        return None

    def find_claim(self, board: Board, side: int, nday: int) -> Result | None:
        """Return the best result that one side can claim, if any."""
        for name, ending in self._claimable:
            if ending.claim and ending.claim.holds(_Scope(board, side, nday)):
                winner = _winner(board, ending, nday)
                if winner != board.players[1 - side]:
                    return Result(name, ending.title, winner)
        return None

    def is_insufficient(self, board: Board) -> bool:
        """Return whether only checkmate wins, and the pieces are too few for it."""
        has_cards = board.cards is not None
        return self.only_mate_wins and self._material.is_too_little(board.position, has_cards)

    def is_bare(self, board: Board, side: int) -> bool:
        """Return whether only checkmate wins, and this side has only an ordinary king."""
        return self.only_mate_wins and self._material.is_lone_king(board.position, side)


def _is_usual_win(ending: Ending) -> bool:
    """Return whether an ending is checkmate, or a win on time."""
    assert ending.winners
    if ending.claim and not ending.when:
        return ending.claim.names | ending.winners.names <= _OUT_OF_TIME
    return set(ending.winners.text.split()) == {*_CHECKMATE, "and"}


def _inputs_of(formulas: Iterable[ParsedFormula]) -> list[tuple[Callable[..., Any], int]]:
    """Return a function and a side for each value that the formulas can read."""
    names, counts = set[str](), set[tuple[str, str]]()
    for formula in formulas:
        names.update(path[-1] for path in formula.paths)
        counts.update((count.path[-1], count.word.word) for count in formula.counts)
    of_sides: list[Callable[..., Any]] = [partial(count_pieces, *count) for count in counts]
    of_sides += [fact.value for name, fact in SIDE_FACTS.items() if name in names]
    shared = [(fact.value, 0) for name, fact in POSITION_FACTS.items() if name in names]
    return [*shared, *((read, side) for read in of_sides for side in SIDES)]


def _winner(board: Board, ending: Ending, nday: int) -> str | None:
    """Return who meets the ending's `winners`. If both do, it is the one who has just moved."""
    side = board.position.side
    for each in (1 - side, side):
        if ending.winners and ending.winners.holds(_Scope(board, each, nday)):
            return board.players[each]
    return None
