"""What Chess gives to the site. The browser loads this too, so `view.py` is imported on use."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from itlives.games.base.pages import GamePages, Panel, SiteSection
from itlives.games.chess.game import Chess
from itlives.ledger.state import Ledger


class ChessPages(GamePages[Chess]):
    panels_read_outbox = True
    offers_in_panels = ("challenge",)

    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        from itlives.games.chess.pages.view import section

        return section(self.game, ledger)

    def is_in_use(self) -> bool:
        return bool(self.game.running or self.game.past or self.game.world.offers)

    def position(self, login: str) -> Panel:
        from itlives.games.chess.pages import play_panel

        return play_panel.position(self.game, login)

    def practice_panels(self, login: str) -> Iterable[Panel]:
        from itlives.games.chess.pages import play_panel

        return play_panel.practice_panels(self.game, login)

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
        if self.game.is_idle and cast(Chess, now.games[self.game.name]).is_idle:
            return ()
        from itlives.games.chess.pages import play_panel

        return play_panel.panels(self.game, now, login)
