"""Which pages Rumble has, and what their templates are given."""

from collections.abc import Iterator, Sequence

from itlives.games.base.pages import GamePages, Page, Panel, SiteSection
from itlives.games.engine.rulebook_pages import Book
from itlives.games.rumble import fees, narration, scribe_tasks, status
from itlives.games.rumble.game import Rumble
from itlives.games.rumble.match import Match
from itlives.games.rumble.pages import (
    breakdowns,
    costumes,
    headlines,
    match_history,
    resolution_order,
    standing,
)
from itlives.games.rumble.powers import wording
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.ledger.state import Ledger


class RumblePages(GamePages[Rumble]):
    def snapshot(self) -> Match | None:
        return self.game.match

    def section(self, ledger: Ledger, snapshots: Sequence[Match | None]) -> SiteSection:
        game = self.game
        entries = [
            entry
            for entry in (ledger.entries if game.matches else ())
            if entry.game == game.name or any(map(_concerns_a_match, entry.events))
        ]
        view = RumbleView(game, entries, snapshots)
        return SiteSection(
            list(_list_pages(view, ledger)), headlines.find_stories(game.matches, entries), view
        )

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterator[Panel]:
        if self.game.match and login in self.game.match.contestants:
            view = standing.standing(self.game, published, now, login)
            yield Panel("rumble", "rumble/standing.html", "panel", (view, login))


class RumbleView:
    """Everything that Rumble's templates may use. They find it in `views["rumble"]`."""

    stand_ins = costumes.STAND_INS
    chart_label = staticmethod(match_history.chart_label)
    describe_form = staticmethod(wording.describe_form)
    describe_next_step = staticmethod(status.describe_next_step)
    early_change = staticmethod(narration.early_change)
    ranking = staticmethod(match_history.ranking)
    resolution_lines = staticmethod(resolution_order.resolution_lines)
    round_breakdowns = staticmethod(breakdowns.round_breakdowns)
    summarize_round = staticmethod(headlines.summarize_round)

    def __init__(
        self, game: Rumble, entries: Sequence[Entry], snapshots: Sequence[Match | None]
    ) -> None:
        self.game = game
        self.max_entry_energy = fees.max_entry_energy(game)
        self.leak_warning = scribe_tasks.RumbleScribeDuties(game).leak_warning(entries)
        self.histories = match_history.match_histories(game.matches, entries)
        self.costumes = costumes.assign_costumes(
            login for match in game.matches for login in match.contestants
        )
        self._snapshots = snapshots
        self._activity = {
            (entry.nday, event.get("match")) for entry in entries for event in entry.events
        }

    def matches_active_on(self, nday: int) -> list[Match]:
        """Return the Matches in which something happened on an Nday, as they were at its end."""
        matches = [match for match in self.game.past if match.ending and match.ending.nday == nday]
        running = self._snapshots[nday]
        if running and (nday, running.number) in self._activity:
            matches.append(running)
        return matches


def _concerns_a_match(event: Event) -> bool:
    """A decree can change Energy, and any Move can bring about an ending that players added."""
    return event["kind"] in ("energy-changed", "match-ended")


def _list_pages(view: RumbleView, ledger: Ledger) -> Iterator[Page]:
    # Only the rulebook is in the search index, because every page loads the whole index.
    yield Page("rumble/", "Rumble", "rumble/front.html", in_menu=True, searched=False)
    order = ("rule", "power", "move", "phase", "ending", "attribute", "template", "place")
    book = Book(view.game, ledger, {"power": "Ready-made Powers"}, order)
    yield from book.pages("The rules of Rumble", "rumble/rulebook.html")
    for number, history in enumerate(view.histories, 1):
        address, title = f"rumble/matches/{number}/", f"Rumble, Match {number}"
        yield Page(address, title, "rumble/match.html", {"history": history}, searched=False)
