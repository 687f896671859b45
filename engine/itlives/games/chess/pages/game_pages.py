"""What Chess gives to the site. The browser loads this too, so `view.py` is imported on use."""

from collections.abc import Iterable, Sequence
from typing import Any

from itlives.games.base.pages import GamePages, Panel, SiteSection
from itlives.games.chess.game import Chess
from itlives.games.chess.pages import play_panel
from itlives.ledger.state import Ledger


class ChessPages(GamePages[Chess]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        from itlives.games.chess.pages.view import section

        return section(self.game, ledger)

    def is_in_use(self) -> bool:
        return bool(self.game.running or self.game.past or self.game.world.offers)

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
        return play_panel.panels(self.game, published, now, login)
