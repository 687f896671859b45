"""One game, turn by turn, for the page that steps through it."""

from collections.abc import Iterator
from typing import Any

from itlives.games.chess.board import Board
from itlives.games.chess.geometry.grid import EMPTY
from itlives.games.chess.pages.pictures import checked, touched
from itlives.games.chess.turns import history


class GameSteps:
    def __init__(self, board: Board) -> None:
        drawn = board.cards.drawn if board.cards else ()
        self.cards = list(dict.fromkeys(draw.card for draw in drawn if draw.card))
        """Every card that was in a hand."""
        self.letters: set[str] = set()
        """Every piece that was on the board."""
        self.steps = list(self._steps(board))
        """The start and each turn, as the `Step` of `assets/chess/replay.js`."""

    def _steps(self, final: Board) -> Iterator[list[Any]]:
        grid = final.start.grid
        cells, cards = EMPTY * len(grid.squares), None
        for board in history(final):
            old, cells = cells, board.position.cells
            self.letters.update(cells.replace(EMPTY, ""))
            king = checked(board.position)
            step: list[Any] = [
                "".join(grid.name(it) + cells[it] for it in grid.squares if cells[it] != old[it]),
                "".join(map(grid.name, touched(board.turns[-1].ply if board.turns else None))),
                "" if king is None else grid.name(king),
            ]
            if board.cards and cards != (cards := board.cards[:2]):
                index = self.cards.index
                hands = [list(map(index, hand)) for hand in board.cards.hands]
                step.append([hands, [[index(it.card), *it[1:]] for it in board.cards.in_force]])
            yield step
