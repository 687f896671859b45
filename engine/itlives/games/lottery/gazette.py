"""The Lottery's page and its headlines."""

from collections.abc import Sequence

from itlives.core.coverage import Coverage, Page, Story
from itlives.core.ledger import Ledger
from itlives.games.lottery.game import Lottery
from itlives.language.words import counted

_WEIGHT = 30


def cover(lottery: Lottery, ledger: Ledger, dusks: Sequence[None]) -> Coverage:
    stories, drawn = [], {}
    for entry in ledger.entries if lottery.past else ():
        for event in entry.events:
            if event["kind"] == "draw-won":
                prize = counted(event["prize"], "shilling")
                headline = f"{event['player']} wins {prize} in the Lottery"
                stories.append(Story(entry, _WEIGHT, headline, "lottery/scenery#move"))
                drawn[event["draw"]] = entry
    context = {"lottery": lottery, "drawn": drawn}
    return Coverage([Page("lottery/", "Lottery", "lottery/page.html", context, True)], stories)
