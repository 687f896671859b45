"""The list of Chess's pages."""

from collections.abc import Iterable

from itlives.games.base.pages import GamePages, Panel
from itlives.games.chess.game import Chess
from itlives.games.chess.pages import play_panel
from itlives.ledger.state import Ledger


class ChessPages(GamePages[Chess]):
    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
        return play_panel.panels(self.game, published, now, login)
