"""Collects all that the site shows, including each game's state at the end of each Nday."""

from typing import Any, NamedTuple

from itlives.games.base.pages import Page, SiteSection, pages_of
from itlives.games.sentences import sentence
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.preview.change_preview import ChangePreview
from itlives.site.news import News
from itlives.site.pages import list_pages
from itlives.site.players.history import PlayerHistory, player_histories
from itlives.site.players.recorder import HistoryRecorder
from itlives.site.slab_page import preview_changes


class Contents(NamedTuple):
    """All that the site shows. Every template can use each of these fields by its name."""

    ledger: Ledger
    pages: list[Page]
    sections: dict[str, SiteSection]
    """What each game adds to the site, by the game's name."""
    news: News
    views: dict[str, object]
    """The data that each game gives to its own templates, by the game's name."""
    sentences: dict[int, str]
    """The sentence that describes each Move, by the Move's number."""
    histories: dict[str, PlayerHistory]
    """Each player's history, by login."""
    previews: dict[str, ChangePreview]
    """What each pending Change would do, by its id."""


class SiteRecorder:
    """Observes a replay, and records what the site shows of the past."""

    def __init__(self) -> None:
        self._by_nday: dict[int, dict[str, Any]] = {}
        self._histories: HistoryRecorder | None = None

    def on_played(self, ledger: Ledger, entry: Entry) -> None:
        # Each `found` starts a new ledger.
        if self._histories is None or self._histories.ledger is not ledger:
            self._histories = HistoryRecorder(ledger)
        self._histories.record(entry)

    def on_day_end(self, ledger: Ledger) -> None:
        # A new `found` Move starts again at Nday 0, and its snapshots replace the old ones.
        games = ledger.games.items()
        self._by_nday[ledger.nday] = {name: pages_of(game).snapshot() for name, game in games}

    def contents(self, ledger: Ledger) -> Contents:
        """Return the contents of the site for the ledger that the replay ended with."""
        self.on_day_end(ledger)
        days = [self._by_nday[nday] for nday in range(ledger.nday + 1)]
        sections = {
            name: pages_of(game).section(ledger, [day.get(name) for day in days])
            for name, game in ledger.games.items()
        }
        game_pages = (page for section in sections.values() for page in section.pages)
        game_stories = (story for section in sections.values() for story in section.stories)
        sentences = {entry.number: sentence(entry) for entry in ledger.entries}
        assert self._histories, "The replay was not given this observer."
        histories = player_histories(self._histories, sentences)
        return Contents(
            ledger,
            list_pages(ledger, game_pages, histories.values()),
            sections,
            News(ledger.entries, game_stories),
            {name: section.macro_data for name, section in sections.items()},
            sentences,
            histories,
            preview_changes(ledger),
        )
