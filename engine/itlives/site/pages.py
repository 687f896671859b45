"""Which pages a ledger has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from itlives.core.articles import Revision
from itlives.core.coverage import Page
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.slab import Change
from itlives.language.refusal import Refusal
from itlives.replay.changes import judge_again
from itlives.site import audit, play
from itlives.site.addresses import UNPLAYED, nday_address


class Preview(NamedTuple):
    """What applying a pending Change would do today, unless there is an obstacle."""

    change: Change
    revisions: Sequence[Revision]
    obstacle: str | None = None


def pages(ledger: Ledger, of_games: Iterable[Page]) -> list[Page]:
    """Those of the menu are in its order."""
    front, *others = of_games
    return [
        front,
        *play.pages(ledger),
        *others,
        Page("slab/", "Slab", "slab.html", _slab(ledger), in_menu=True),
        *_gazettes(ledger),
        audit.page(ledger),
        Page(UNPLAYED, "Unplayed", "unplayed.html"),
    ]


def _gazettes(ledger: Ledger) -> Iterator[Page]:
    settled = defaultdict[int | None, list[Entry]](list)
    held_over = defaultdict[int | None, list[Entry]](list)
    for entry in ledger.entries:
        settled[entry.nday].append(entry)
        if entry.landed != entry.nday:
            held_over[entry.landed].append(entry)
    # The search index is loaded whole, so it can't grow with the history.
    yield Page("ndays/", "Gazette", "ndays.html", {"by_nday": settled}, True, searched=False)
    for nday in range(ledger.nday + 1):
        context = {"nday": nday, "entries": settled[nday], "held_over": held_over[nday]}
        yield Page(nday_address(nday), f"Nday {nday}", "nday.html", context, searched=False)


def _slab(ledger: Ledger) -> dict[str, object]:
    decided = {change.decision.number: change for change in ledger.slab.values() if change.decision}
    return {
        "pending": [_preview(ledger, change) for change in ledger.slab.pending()],
        "decided": [decided[number] for number in sorted(decided, reverse=True)],
    }


def _preview(ledger: Ledger, change: Change) -> Preview:
    try:
        return Preview(change, judge_again(ledger, change).revisions)
    except Refusal as refusal:
        return Preview(change, change.revisions, refusal.reason)
