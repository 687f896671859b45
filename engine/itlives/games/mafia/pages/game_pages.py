"""Which pages Mafia has, and what their templates are given."""

from collections.abc import Iterator, Sequence
from typing import Any

from itlives.games.base.narrator import Table
from itlives.games.base.pages import GamePages, Notice, Page, Panel, SiteSection
from itlives.games.engine import tables
from itlives.games.engine.game import PlainGame
from itlives.games.engine.pages import open_moves
from itlives.games.engine.rulebook_pages import Book
from itlives.games.mafia.pages import headlines
from itlives.games.mafia.pages.history import GameHistory, read_histories
from itlives.games.mafia.pages.village import latest_village
from itlives.ledger.state import Ledger


class MafiaView:
    """What Mafia's templates find in `views["mafia"]`."""

    def __init__(self, game: PlainGame, ledger: Ledger) -> None:
        self.game = game
        self.histories = list(read_histories(game, ledger.entries)) if game.contest_number else []
        self.latest = self.histories[-1] if self.histories else None
        self.running = self.latest if game.world.began is not None else None
        self.chapters_by_entry = {
            entry.number: (history.village, chapter)
            for history in self.histories
            for chapter in history.chapters
            for entry in (chapter.announcement, *(line.entry for line in chapter.lines))
            if entry
        }

    def moves(self, shelleys: bool) -> list[tuple[str, str]]:
        return list(open_moves(self.game, shelleys))

    def added_tables(self) -> list[Table]:
        """Return the engine's tables, once Changes have added something that the drawing lacks."""
        game = self.game
        if game.is_idle:
            return []
        standard = game.standard_rulebook
        is_drawn = set(tables.shown(game, "player")) <= standard.attributes.keys()
        is_drawn &= not game.rulebook.places
        return [it for it in tables.holdings(game) if not (is_drawn and it.title == "Players")]

    def added_figures(self) -> dict[str, str]:
        """Return the game's own Attributes that Changes have added, in words, by title."""
        game = self.game
        figures = {} if game.is_idle else tables.game_figures(game)
        added = (name for name in figures if name not in game.standard_rulebook.attributes)
        return {game.rulebook.attributes[name].title: figures[name] for name in added}


class MafiaPages(GamePages[PlainGame]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        view = MafiaView(self.game, ledger)
        stories = [story for it in view.histories for story in headlines.find_stories(it)]
        notices = [_notice(view.running)] if view.running else []
        return SiteSection(list(_list_pages(view, ledger)), stories, view, notices)

    def position(self, login: str) -> Panel | None:
        if (village := latest_village(self.game)) is None:
            return None
        return Panel("mafia", "mafia/village.html", "position", (village, login))

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterator[Panel]:
        village = latest_village(self.game) if self.game.world.phase == "day" else None
        if village and login in village.residents:
            yield Panel("mafia", "mafia/village.html", "accusations", (village,))


def _notice(history: GameHistory) -> Notice:
    chapter = history.chapters[-1]
    where = f"{chapter.title} in the village" if history.chapters[1:] else "a village is open"
    return Notice("mafia/", f"Mafia: {where}.", history.headline)


def _list_pages(view: MafiaView, ledger: Ledger) -> Iterator[Page]:
    # Only the rulebook is in the search index. The catalogue finds the others by their titles.
    yield Page("mafia/", "Mafia", "mafia/front.html", in_menu=True, searched=False)
    order = ("rule", "move", "phase", "ending", "attribute", "template", "place")
    book = Book(view.game, ledger, order=order)
    yield from book.pages("The rules of Mafia", "mafia/rulebook.html")
    for history in view.histories:
        village, context = history.village, {"history": history}
        title = f"Mafia, game {village.number}"
        yield Page(village.address, title, "mafia/game.html", context, searched=False)
