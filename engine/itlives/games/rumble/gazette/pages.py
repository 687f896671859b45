"""Which pages Rumble has, and what their templates are given."""

from collections.abc import Iterator, Sequence

from itlives.core.coverage import Coverage, Page
from itlives.core.ledger import Ledger
from itlives.games.rumble import entering, errands, grids, terms
from itlives.games.rumble.gazette import annals, guises, headlines, order, reckonings
from itlives.games.rumble.match import Match
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.form import read_form
from itlives.games.rumble.ring import Ring


class Desk:
    """All that the game's templates may consult."""

    terms = terms
    wording = wording
    stand_ins = guises.STAND_INS
    best_entry = staticmethod(entering.best_entry)
    gist = staticmethod(headlines.gist)
    next_command = staticmethod(errands.next_command)
    moment = staticmethod(annals.moment)
    moments = staticmethod(order.moments)
    ranked = staticmethod(annals.ranked)
    read_form = staticmethod(read_form)
    reckonings = staticmethod(reckonings.reckonings)
    waiting = staticmethod(grids.waiting)

    def __init__(self, ring: Ring, ledger: Ledger, dusks: Sequence[Match | None]) -> None:
        every = ledger.entries if ring.matches else ()
        entries = [entry for entry in every if entry.game == ring.name or entry.move == "decree"]
        self.ring = ring
        self.alarm = errands.alarm(ring, entries)
        self.annals = annals.annals(ring.matches, entries)
        self.stories = list(headlines.stories(ring.matches, entries))
        self.guises = guises.guises(login for it in ring.matches for login in it.contestants)
        self._dusks = dusks
        self._stirred = {
            (entry.nday, event.get("match")) for entry in entries for event in entry.events
        }

    def matches_of(self, nday: int) -> list[Match]:
        """Those in which something happened on that Nday, as they stood at its end."""
        ended = [it for it in self.ring.past if it.ending and it.ending.nday == nday]
        dusk = self._dusks[nday]
        return [*ended, dusk] if dusk and (nday, dusk.number) in self._stirred else ended


def snapshot(ring: Ring) -> Match | None:
    return ring.match


def cover(ring: Ring, ledger: Ledger, dusks: Sequence[Match | None]) -> Coverage:
    desk = Desk(ring, ledger, dusks)
    return Coverage(list(_pages(desk)), desk.stories, desk)


def _pages(desk: Desk) -> Iterator[Page]:
    """Only the rulebook is searched, since every page loads the whole index."""
    yield Page("rumble/", "Rumble", "rumble/front.html", in_menu=True, searched=False)
    yield Page("rumble/rulebook/", "The rules of Rumble", "rumble/rulebook.html")
    for number, annal in enumerate(desk.annals, 1):
        address, title = f"rumble/matches/{number}/", f"Rumble, Match {number}"
        yield Page(address, title, "rumble/match.html", {"annal": annal}, searched=False)
