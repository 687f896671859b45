"""The pages that every rulebook gets: the game, its rules and their history."""

from collections.abc import Sequence
from typing import Any, TypeVar

from itlives.games.base.pages import GamePages, Page, SiteSection
from itlives.games.engine import tables
from itlives.games.engine.game import RulebookGame
from itlives.ledger.slab import Record
from itlives.ledger.state import Ledger
from itlives.rules.edits import Label
from itlives.rules.rulebook.wording import describe_article

GameT = TypeVar("GameT", bound=RulebookGame)


class RulebookPages(GamePages[GameT]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        game, state = self.game, self.game.state
        context = {"status": tables.status(state), "tables": list(tables.world_tables(state))}
        context |= rulebook_context(game, ledger)
        page = Page(game.address, game.name.replace("-", " ").title(), "game.html", context, True)
        return SiteSection([page])


def rulebook_context(game: RulebookGame, ledger: Ledger) -> dict[str, Any]:
    rulebook = game.state.rulebook
    histories: dict[Label, list[Record]] = {}
    for record in ledger.slab.history:
        if record.game == game.name:
            histories.setdefault(record.revision.article.label, []).append(record)
    articles = {
        kind: [describe_article(rulebook, Label(kind, name)) for name in names]
        for kind, names in rulebook.written.items()
    }
    return {"game": game, "rulebook": rulebook, "articles": articles, "histories": histories}
