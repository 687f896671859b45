"""Which pages a ledger has."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from itlives.core.articles import Revision
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.presenter import Page
from itlives.core.slab import Change
from itlives.games import GAMES
from itlives.language.refusal import Refusal
from itlives.replay.changes import judge_again

UNPLAYED = "unplayed/"


class Preview(NamedTuple):
    """What applying a pending Change would do today, unless there is an obstacle."""

    change: Change
    revisions: Sequence[Revision]
    obstacle: str | None = None


def nday_address(nday: int) -> str:
    return f"ndays/{nday}/"


def entry_address(entry: Entry) -> str:
    return f"{UNPLAYED if entry.nday is None else nday_address(entry.nday)}#m{entry.number}"


def pages(ledger: Ledger) -> list[Page]:
    found = [page for game in GAMES for page in game.pages(ledger.games[game.rules.name], ledger)]
    found += [
        Page("slab/", "Slab", "slab.html", _slab(ledger), in_menu=True),
        Page(UNPLAYED, "Unplayed", "unplayed.html", in_menu=True),
        Page("ndays/", "Ndays", "ndays.html", {"by_nday": (by_nday := _by_nday(ledger))}),
    ]
    found += [
        Page(
            nday_address(nday),
            f"Nday {nday}",
            "nday.html",
            {"nday": nday, "entries": by_nday[nday]},
            searched=False,  # The index is loaded whole, so it can't grow with the history.
        )
        for nday in range(ledger.nday + 1)
    ]
    return found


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


def _by_nday(ledger: Ledger) -> dict[int | None, list[Entry]]:
    by_nday = defaultdict(list)
    for entry in ledger.entries:
        by_nday[entry.nday].append(entry)
    return by_nday
