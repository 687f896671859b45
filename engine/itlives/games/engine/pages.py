"""The pages that every rulebook gets: the game, its rules and their history."""

from collections.abc import Sequence
from typing import Any, TypeVar

from itlives.games.base.pages import GamePages, SiteSection
from itlives.games.engine import tables
from itlives.games.engine.game import RulebookGame
from itlives.games.engine.rulebook_pages import Book
from itlives.ledger.state import Ledger

GameT = TypeVar("GameT", bound=RulebookGame)


class RulebookPages(GamePages[GameT]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        game, state = self.game, self.game.state
        context = {"status": tables.status(state), "tables": list(tables.world_tables(state))}
        title = game.name.replace("-", " ").title()
        return SiteSection(Book(game, ledger).pages(title, "game.html", True, **context))
