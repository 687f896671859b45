"""Playing out the captures in a position, and counting the work that a search takes."""

from collections.abc import Iterable, Iterator

from itlives.games.chess import cards
from itlives.games.chess.board import Board, Cards
from itlives.games.chess.bots.evaluation import Evaluation
from itlives.games.chess.geometry.position import Ply, Position

WIN = 1_000_000
BUDGET = 400_000
"""The most work for one turn, beyond a look at each legal move. A usual position costs 90."""
HALF_PAWN = 50

_DEPTH = 4


class OutOfWorkError(Exception):
    """The search has used up its `BUDGET`."""


class Exchanges:
    """A search of captures only. It tests no endings, which would take most of the time."""

    def __init__(self, board: Board, evaluation: Evaluation) -> None:
        self._rulebook, self._side = board.rulebook, board.position.side
        self._evaluation = evaluation
        self._endings_cost = 2 * len(board.rulebook.endings)
        self.spent = 0

    def spend(self, position: Position) -> None:
        """Count one look at a position. It costs more if the pieces move in more ways."""
        white, black = position.armies
        self.spent += self._endings_cost + white.line_count + black.line_count
        if self.spent > BUDGET:
            raise OutOfWorkError

    def after(
        self, position: Position, held: Cards | None, ply: Ply
    ) -> tuple[Position, Cards | None]:
        """Return the position and the cards after a ply, without the cards that have lapsed."""
        self.spend(position)
        after = position.after(ply)
        if not (held and held.in_force):
            return after, held
        return cards.after_turn(after, self._rulebook, held)

    def settle(
        self, position: Position, held: Cards | None, low: int, high: int, depth: int = _DEPTH
    ) -> int:
        """Return the score for the side to move, after the best captures by both.

        This is an alpha-beta search, so a score outside `low` and `high` is only a bound.
        """
        sign = 1 if position.side == self._side else -1
        standing = sign * self._evaluation.placing(position.cells)
        if depth == 0:
            return standing
        may_decline = not must_capture(position)
        if may_decline and standing >= high:
            return standing
        best = standing if may_decline else -WIN
        least = low - standing - HALF_PAWN if may_decline else -WIN
        for gain, ply in self._gains(position, least):
            if best >= high or (may_decline and standing + gain + HALF_PAWN <= max(low, best)):
                break
            after = self.after(position, held, ply)
            best = max(best, -self.settle(*after, -high, -max(low, best), depth - 1))
        return best

    def _gains(self, position: Position, least: int) -> list[tuple[int, Ply]]:
        """Return the captures and promotions that gain more than `least`, the largest first."""
        self.spend(position)
        cells, worth = position.cells, self._evaluation.worth
        if position.armies[position.side].restrictions:
            plies = position.legal_plies()
        else:
            plies = list(filter(position.is_safe, self._captures_and_promotions(position, least)))
        gains = [
            (worth.get(ply.promotion, 0) + (0 if taken is None else worth[cells[taken]]), ply)
            for ply in plies
            if (taken := ply.captured) is not None or ply.promotion
        ]
        return sorted(gains, key=lambda it: (-it[0], worth[cells[it[1].origin]]))

    def _captures_and_promotions(self, position: Position, least: int) -> Iterator[Ply]:
        """Yield the plies that may capture or promote. It is much faster than trying them all."""
        army, enemy = position.armies[position.side], position.armies[1 - position.side]
        cells, worth = position.cells, self._evaluation.worth
        prey = [letter for letter in enemy.pieces if worth[letter] > least]
        targets = [it for it in squares_of(cells, prey) if army.attacks(cells, it)]
        if position.en_passant_ply:
            targets += position.en_passant_ply.passed
        for letter in army.pieces:
            if letter in cells:
                for target in (*targets, *sorted(army.promotion_squares[letter] - {*targets})):
                    yield from position.plies_to(letter, target)


def squares_of(cells: str, letters: Iterable[str]) -> Iterator[int]:
    for letter in letters:
        square = cells.find(letter)
        while square >= 0:
            yield square
            square = cells.find(letter, square + 1)


def must_capture(position: Position) -> bool:
    """Return whether the side to move is forced to capture now."""
    restrictions = position.armies[position.side].restrictions
    if restrictions is None or not restrictions.must_capture:
        return False
    return any(ply.captured is not None for ply in position.legal_plies())
