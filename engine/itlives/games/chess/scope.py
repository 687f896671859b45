"""The values of Chess's own names in Moves and rules. `rulebook/facts.py` lists them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.games.chess.rulebook.facts import BOARD_FACTS
from itlives.games.engine.context import GameContext
from itlives.games.engine.scope import GameScope
from itlives.rules import work
from itlives.rules.names import Absent, Path

if TYPE_CHECKING:
    from itlives.games.chess.game import Chess


class ChessScope(GameScope):
    __slots__ = ()
    state: Chess

    def own_value(self, login: str, name: str) -> Any:
        if name != "boards":
            return super().own_value(login, name)
        work.spend(work.MEMBER * len(self.state.running))
        return len(self.state.boards_of(login))

    def own_member(self, holder: Any, name: str) -> Any:
        board = self.state.board(holder)
        if name == "opponent" and self.login not in board.players:
            raise Absent
        side = int(self.login == board.players[1])
        return BOARD_FACTS[name].value(board, side, self.state.nday)


class ChessContext(ChessScope, GameContext):
    """The only one of Chess's own names that effects can change is `board.offerer`."""

    __slots__ = ()

    def change_own(self, path: Path, value: Any, kind: str) -> None:
        board = self.state.running.get(self.value_of(path[:-1]))
        if board is None:
            raise Absent
        offerer = value if value in board.players else ""
        self.state.running[board.number] = board._replace(offerer=offerer)
