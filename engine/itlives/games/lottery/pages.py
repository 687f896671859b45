"""The Lottery's page on the site, and its headlines."""

from collections.abc import Sequence
from typing import Any

from itlives.games.base.pages import GamePages, Page, SiteSection, Story
from itlives.games.lottery.game import Lottery
from itlives.ledger.state import Ledger
from itlives.rules.words import pluralize

_HEADLINE_WEIGHT = 30


class LotteryPages(GamePages[Lottery]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        stories, winning_entries = [], {}
        entries = ledger.entries if self.game.past else ()  # Only a finished draw has a winner.
        for entry in entries:
            for event in entry.events:
                if event["kind"] == "draw-won":
                    prize = pluralize(event["prize"], "shilling")
                    headline = f"{event['player']} wins {prize} in the Lottery"
                    stories.append(Story(entry, _HEADLINE_WEIGHT, headline, "lottery/scenery#move"))
                    winning_entries[event["draw"]] = entry
        context = {"lottery": self.game, "winning_entries": winning_entries}
        page = Page("lottery/", "Lottery", "lottery/page.html", context, in_menu=True)
        return SiteSection([page], stories)
