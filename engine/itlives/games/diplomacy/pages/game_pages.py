"""What Diplomacy gives to the site. The browser loads this too, so the rest is imported on use."""

from collections.abc import Sequence
from typing import Any

from itlives.games.base.pages import GamePages, SiteSection
from itlives.games.diplomacy.game import Diplomacy
from itlives.ledger.state import Ledger


class DiplomacyPages(GamePages[Diplomacy]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        from itlives.games.engine.pages import RulebookPages

        return RulebookPages(self.game).section(ledger, snapshots)

    def is_in_use(self) -> bool:
        return self.game.world.began is not None or bool(self.game.world.contests)
