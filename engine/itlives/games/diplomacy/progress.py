"""Putting each new position into the state, and telling the log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.diplomacy.adjudicator import stages
from itlives.games.diplomacy.adjudicator.orders import BUILD, DISBAND, MOVE, Result
from itlives.games.diplomacy.adjudicator.position import MOVEMENT, Position
from itlives.games.diplomacy.adjudicator.redrawing import redraw
from itlives.games.engine import endings
from itlives.ledger.outcome import Outcome
from itlives.rules.words import join_words, pluralize

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


class Report(NamedTuple):
    """One step of a game, for the pages. `before` and `after` may have different maps."""

    contest: int
    year: int
    kind: str
    """One of the three stages, or else `set-up`, `centres` or `map`."""
    title: str
    """Such as "Spring 1901"."""
    nday: int
    seats: Mapping[str, str]
    before: Position
    after: Position
    results: tuple[Result, ...] = ()

    def centres_taken_by(self, power: str) -> list[str]:
        return [it for it in self.after.centres_of(power) if self.before.owners.get(it) != power]

    def eliminates(self, power: str) -> bool:
        return bool(self.before.centre_counts[power]) and not self.after.centre_counts[power]


def report_set_up(game: Diplomacy) -> None:
    assert game.position
    _advance(game, "set-up", "The start of", game.position)


def adjudicate(game: Diplomacy, before: Position, stage: str, title: str, outcome: Outcome) -> None:
    """Carry out the revealed orders. A phase in which nothing could happen leaves no trace."""
    orders = {power: game.orders.get(power, ()) for power in before.map.powers}
    results, after = stages.adjudicate(before, stage, orders)
    game.orders = {}
    if results or stage == MOVEMENT:
        report = _advance(game, stage, title, after, results)
        told = f"ended with {_summarise(report)}"
        named = list(dict.fromkeys(game.seats[result.power] for result in results))
        facts = {"year": game.year, "stage": stage, "named": named}
        record_event(game, outcome, "orders-adjudicated", report.title, told, **facts)


def capture_centres(game: Diplomacy, before: Position, outcome: Outcome) -> None:
    """Give each occupied centre to its unit's power, and end the game if that decides it."""
    after, map_ = before.with_centres_captured(), before.map
    report = _advance(game, "centres", "Centres", after)
    game.stalled_years = game.stalled_years + 1 if after.owners == before.owners else 0
    for power, login in game.seats.items():
        title, facts = map_.powers[power].title, {"player": login, "power": power}
        if taken := report.centres_taken_by(power):
            total = pluralize(after.centre_counts[power], "centre")
            told = f"took {join_words(map(map_.title, taken))}, for a total of {total}"
            record_event(game, outcome, "centres-captured", title, told, centres=taken, **facts)
        if report.eliminates(power):
            record_event(game, outcome, "power-eliminated", title, "lost its last centre", **facts)
    if found := endings.find(game):  # Otherwise a redrawn map could undo a victory.
        game.world.ending = found[0], tuple(found[1])


def begin_year(game: Diplomacy, before: Position, year: int, outcome: Outcome) -> None:
    """Go on to another year, on the rulebook's latest map."""
    game.year, new = year, game.next_map
    if new is before.map:
        return
    after, moved = redraw(before, new)
    game.orders = {}  # They may name a province that is gone.
    _advance(game, "map", "The new map of", after)
    fates = (
        f"{before.map.describe(unit)} {f'went to {new.title(now.site)}' if now else 'disbanded'}"
        for unit, now in moved
    )
    told = "was redrawn" + (f", and {join_words(fates)}" if moved else "")
    subject, named = f"the map of {game.contest_title}", list(game.seats.values())
    record_event(game, outcome, "map-redrawn", subject, told, year=year, named=named)


def record_event(
    game: Diplomacy, outcome: Outcome, kind: str, subject: str, told: str, **facts: Any
) -> None:
    """Record an event with the running game's number."""
    game.record(outcome, kind, subject, told, contest=game.contest_number, **facts)


def _advance(
    game: Diplomacy, kind: str, title: str, after: Position, results: tuple[Result, ...] = ()
) -> Report:
    assert game.position
    when = game.contest_number, game.year, kind, f"{title} {game.year}", game.nday
    report = Report(*when, game.seats, game.position, after, results)
    game.position, game.reports = after, (*game.reports, report)
    return report


def _summarise(report: Report) -> str:
    done = Counter(result.order.verb for result in report.results if result.succeeded)
    if report.kind == MOVEMENT:
        moves = sum(result.order.verb == MOVE for result in report.results)
        losers = (report.before.map.describe(it.unit) for it in report.after.dislodged.values())
        dislodged = f", and {join_words(losers)} dislodged" if report.after.dislodged else ""
        made = f"{done[MOVE]} of {pluralize(moves, 'move')} made"
        return made + dislodged if moves else "no unit ordered to move"
    lost = len(report.before.dislodged) - done[MOVE] if report.before.dislodged else done[DISBAND]
    counts = ((done[MOVE], "retreating"), (done[BUILD], "built"), (lost, "disbanded"))
    parts = (f"{pluralize(number, 'unit')} {word}" for number, word in counts if number)
    return join_words(parts) or "no change"
