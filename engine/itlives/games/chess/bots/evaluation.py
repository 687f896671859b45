"""How good a position looks to one side, without trying any move."""

from itlives.games.chess.board import Board
from itlives.games.chess.bots.values import distance, from_centre, values, worths
from itlives.games.chess.geometry.army import Army
from itlives.games.chess.geometry.grid import EMPTY
from itlives.games.chess.geometry.position import Position

_WINNING_LEAD = 350
_WEAK = 700
"""With less than this, a side can't shelter its king or attack the other one."""
_PERCENT_PER_TURN, _MOST_PERCENT = 2, 50
"""How much of a change in the pieces' worth counts, if a card makes it for some turns."""


class Evaluation:
    """The scores for one turn's search. They are for the side that is to move on `board`."""

    def __init__(self, board: Board) -> None:
        position = board.position
        self._side = side = position.side
        self._armies = board.rulebook.opening.armies
        own, other = values(self._armies[side]), values(self._armies[1 - side])
        self.worth = {**own.worth, **other.worth}
        self._signed = {**own.worth, **{key: -it for key, it in other.worth.items()}}
        ours, theirs = (_total(army, position.cells) for army in self._in_order(self._armies))
        is_late = 2 * min(ours, theirs) < _total(self._armies[0], board.rulebook.opening.cells)
        own_table, other_table = (it.late if is_late else it.early for it in (own, other))
        self._table = {key: tuple(-it for it in row) for key, row in other_table.items()}
        self._table |= own_table
        self.is_trapping_the_king = ours - theirs >= _WINNING_LEAD and theirs < _WEAK
        """Whether all that is left to do is to trap the other king."""

    def _in_order(self, armies: tuple[Army, Army]) -> tuple[Army, Army]:
        return armies[self._side], armies[1 - self._side]

    def placing(self, cells: str) -> int:
        """Return the lead in pieces, and in where they stand."""
        table = self._table
        return sum([table[letter][it] for it, letter in enumerate(cells) if letter != EMPTY])

    def material(self, cells: str) -> int:
        return sum(worth * cells.count(letter) for letter, worth in self._signed.items())

    def lasting_gain(self, board: Board, card: str) -> int:
        """Return how much a card strengthens the pieces in the turns that follow this one."""
        assert board.cards
        cells, deck, gain = board.position.cells, board.rulebook.deck, 0
        for each in board.cards.in_force:
            if each.card == card:
                is_own = each.side == self._side
                percent = _MOST_PERCENT
                if each.turns:
                    percent = min(percent, _PERCENT_PER_TURN * (each.turns - is_own))
                altered, usual = deck.army(each.side, (card,)), self._armies[each.side]
                change = _total(altered, cells) - _total(usual, cells)
                gain += percent * (change if is_own else -change)
        return gain // 100

    def hunt(self, position: Position) -> int:
        """Return a bonus for shutting the other king in, and for coming close to it."""
        own, other = self._in_order(position.armies)
        if not other.king:
            return 0
        cells, grid = position.cells, position.grid
        king = cells.index(other.king)
        bonus = 3 * from_centre(grid, king) - 4 * _room(own, other, cells, king)
        return bonus - (14 * distance(grid, king, cells.index(own.king)) if own.king else 0)


def _total(army: Army, cells: str) -> int:
    return sum(worth * cells.count(letter) for letter, worth in worths(army).items())


def _room(hunter: Army, hunted: Army, cells: str, king: int) -> int:
    """Return how many squares a king could walk to, if nothing else moved."""
    cells, routes = cells.replace(hunted.king, EMPTY), hunted.routes[hunted.king].starting
    room, seen = [king], {king}
    for square in room:
        for _, target, between, _ in routes[square]:
            if target not in seen and not between:
                seen.add(target)
                if cells[target] not in hunted.pieces and not hunter.attacks(cells, target):
                    room.append(target)
    return len(room)
