"""What Diplomacy gives to the site. The browser loads this too, so the rest is imported on use."""

from collections.abc import Iterable, Sequence
from typing import Any

from itlives.games.base.pages import GamePages, Panel, SiteSection
from itlives.games.diplomacy.game import Diplomacy, diplomacy_in
from itlives.ledger.state import Ledger


class DiplomacyPages(GamePages[Diplomacy]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        from itlives.games.diplomacy.pages.fixed_pages import fixed_pages

        game = self.game
        has_map = self.is_in_use() or any(it.game == game.name for it in ledger.slab.values())
        pages = fixed_pages(game, ledger, has_map)
        if not has_map:
            return SiteSection(pages)
        from itlives.games.diplomacy.pages.view import section

        return section(game, ledger, pages)._replace(files=self._letter_files)

    def _letter_files(self) -> Iterable[tuple[str, bytes]]:
        if self.game.letters:
            from itlives.games.diplomacy.letters import panel as letters

            yield from letters.files(self.game)

    def is_in_use(self) -> bool:
        return self.game.world.began is not None or bool(self.game.world.contests)

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
        later = diplomacy_in(now)
        if self.game.world.began is not None:
            from itlives.games.diplomacy.pages import play_panel

            yield from play_panel.panels(self.game, later, login)
        if self.game.letters or login in later.world.players:
            from itlives.games.diplomacy.letters import panel as letters

            yield from letters.panels(self.game, later, login)
