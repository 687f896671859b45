"""Watching a replay, so that the site can show each Nday as it ended."""

from typing import Any, NamedTuple

from itlives.core.coverage import Page
from itlives.core.ledger import Ledger
from itlives.games import game_of
from itlives.site.pages import pages
from itlives.views.narration import sentence
from itlives.views.news import News


class Contents(NamedTuple):
    ledger: Ledger
    pages: list[Page]
    news: News
    desks: dict[str, object]
    """By Subgame."""
    sentences: dict[int, str]
    """By the entry's number. Each is told in the log and on several pages."""


class Chronicle:
    def __init__(self) -> None:
        self._dusks: dict[int, dict[str, Any]] = {}

    def at_dusk(self, ledger: Ledger) -> None:
        """A game that replaces another writes over its Ndays."""
        games = ledger.games.items()
        self._dusks[ledger.nday] = {name: game_of(rules).snapshot(rules) for name, rules in games}

    def contents(self, ledger: Ledger) -> Contents:
        """Of the site for the ledger that the replay ended with."""
        self.at_dusk(ledger)
        dusks = [self._dusks[nday] for nday in range(ledger.nday + 1)]
        coverage = {
            name: game_of(rules).cover(rules, ledger, [dusk[name] for dusk in dusks])
            for name, rules in ledger.games.items()
        }
        return Contents(
            ledger,
            pages(ledger, (page for each in coverage.values() for page in each.pages)),
            News(ledger.entries, (story for each in coverage.values() for story in each.stories)),
            {name: each.desk for name, each in coverage.items()},
            {entry.number: sentence(entry) for entry in ledger.entries},
        )
