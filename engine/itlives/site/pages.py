"""Which pages a ledger has."""

from collections import defaultdict

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.presenter import Page
from itlives.games import GAMES

UNPLAYED = "unplayed/"


def nday_address(nday: int) -> str:
    return f"ndays/{nday}/"


def entry_address(entry: Entry) -> str:
    return f"{UNPLAYED if entry.nday is None else nday_address(entry.nday)}#m{entry.number}"


def pages(ledger: Ledger) -> list[Page]:
    found = [page for game in GAMES for page in game.pages(ledger.games[game.rules.name], ledger)]
    found += [
        Page("slab/", "Slab", "slab.html", in_menu=True),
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


def _by_nday(ledger: Ledger) -> dict[int | None, list[Entry]]:
    by_nday = defaultdict(list)
    for entry in ledger.entries:
        by_nday[entry.nday].append(entry)
    return by_nday
