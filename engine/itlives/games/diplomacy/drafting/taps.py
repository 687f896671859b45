"""Turning taps into orders. Each legal order is one sequence of taps, so no other can be given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator import builds
from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.map import COASTS, NOUNS, coast_of, province_of
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    CONVOY,
    MOVE,
    SUPPORT,
    WAIVE,
    Order,
)
from itlives.games.diplomacy.adjudicator.position import BUILDS, RETREATS
from itlives.games.diplomacy.drafting.draft import DraftOrders, is_for
from itlives.rules.words import upper_first

_TO_HOLD = "To hold"
_FIRST_QUESTIONS = {RETREATS: "Tap a dislodged unit.", BUILDS: "Tap a unit to disband."}


class Tap(NamedTuple):
    id: str
    """A province's name if the map can be tapped for it. Any other id starts with a colon."""
    label: str
    question: str
    """What is asked before this tap."""


class PartialOrder(NamedTuple):
    """Where some taps lead: to a whole order, or else to more choices."""

    made: Sequence[Tap]
    choices: Sequence[Tap] = ()
    order: Order | None = None

    @property
    def prompt(self) -> str:
        so_far = ", ".join(tap.label for tap in self.made)
        question = " ".join(dict.fromkeys(tap.question for tap in self.choices))
        return f"{so_far}. {question}" if so_far else question


def start(draft: DraftOrders) -> PartialOrder:
    return PartialOrder((), [taps[0] for taps, _ in _tap_sequences(draft, None)])


def after_tap(draft: DraftOrders, partial: PartialOrder, tap_id: str) -> tuple[PartialOrder, str]:
    """Return where one more tap leads, and what to say if it leads nowhere.

    A unit that is not among the choices begins a new order. Any other province, right after a
    unit, means a move.
    """
    made = [tap.id for tap in partial.made]
    for tap_ids in ([*made, tap_id], [tap_id], [*made, f":{MOVE}", tap_id]):
        if found := follow(draft, tap_ids):
            return found, ""
    map_ = draft.position.map
    return partial, f"{map_.title(tap_id)} is not a choice." if tap_id in map_.provinces else ""


def follow(draft: DraftOrders, tap_ids: Sequence[str]) -> PartialOrder | None:
    """Return None if no legal order starts with these taps."""
    if not tap_ids:
        return start(draft)
    count = len(tap_ids)
    sequences = [
        (taps, order)
        for taps, order in _tap_sequences(draft, tap_ids[0])
        if [tap.id for tap in taps[:count]] == list(tap_ids)
    ]
    if not sequences:
        return None
    taps, order = sequences[0]
    if len(taps) == count:
        return PartialOrder(taps, order=order)
    choices = list(dict.fromkeys(taps[count] for taps, _ in sequences))
    if not choices[0].id.startswith(":"):
        choices.sort(key=lambda tap: (tap.label != _TO_HOLD, tap.label))
    return PartialOrder(taps[:count], choices)


def _tap_sequences(draft: DraftOrders, first: str | None) -> Iterator[tuple[list[Tap], Order]]:
    """Without `first`, one order for each unit is enough to list the first taps."""
    for power in draft.powers:
        by_province = legal_orders(draft.position, draft.stage, power)
        if draft.stage == BUILDS:
            by_province = _still_open(draft, power, by_province)
        for province, orders in by_province.items():
            if first in (None, province or f":{WAIVE}"):
                yield from _sequences_for(draft, orders if first else orders[:1])


def _still_open(
    draft: DraftOrders, power: str, by_province: dict[str, list[Order]]
) -> dict[str, list[Order]]:
    """Once a power has used its adjustments, it can only change those that it has ordered."""
    position = draft.position
    if len(draft.legal(power)) >= builds.count_adjustments(position, power):
        ordered = (name for name in by_province if any(is_for(it, name) for it in draft.lines))
        return {name: by_province[name] for name in ordered}
    can_waive = draft.power and builds.surplus(position, power) > 0
    return {**by_province, "": [Order(WAIVE)]} if can_waive else by_province


def _sequences_for(
    draft: DraftOrders, orders: Sequence[Order]
) -> Iterator[tuple[list[Tap], Order]]:
    # A support that names no coast is good for either.
    orders = list(
        dict.fromkeys(
            it._replace(to=province_of(it.to)) if it.verb == SUPPORT else it for it in orders
        )
    )
    ways = Counter(province_of(order.to) for order in orders if order.verb == MOVE)
    for order in orders:
        taps = list(_taps(draft, order))
        if order.verb == MOVE and ways[province_of(order.to)] > 1:
            taps.append(_route_tap(order))
        yield taps, order


def _taps(draft: DraftOrders, order: Order) -> Iterator[Tap]:
    position, verb = draft.position, order.verb
    map_, target = position.map, province_of(order.to)
    first = _FIRST_QUESTIONS.get(draft.stage, "Tap a unit.")
    if verb == WAIVE:
        yield Tap(f":{WAIVE}", "Waive a build", "Tap where to build.")
    elif verb == BUILD:
        yield Tap(order.province, map_.title(order.province), "Tap where to build.")
        coast = coast_of(order.site)
        label = upper_first(NOUNS[order.kind]) + (f", {COASTS[coast]}" if coast else "")
        yield Tap(f":{order.kind}{coast}", label, "What will you build?")
    else:
        yield Tap(
            order.province, f"{upper_first(NOUNS[order.kind])} {map_.title(order.site)}", first
        )
        word = "retreat" if (draft.stage, verb) == (RETREATS, MOVE) else verb
        yield Tap(f":{verb}", upper_first(word), "What is its order?")
    if verb in (SUPPORT, CONVOY):
        helped = position.units[province_of(order.helped)]
        label = upper_first(map_.describe(helped).removeprefix("the "))
        yield Tap(helped.province, label, f"Which unit does it {verb}?")
        where = f"To {map_.title(target)}" if target else _TO_HOLD
        yield Tap(target or helped.province, where, "Where to?")
    elif verb == MOVE:
        by_sea = draft.stage != RETREATS and order.to not in map_.moves[order.kind][order.site]
        yield Tap(target, map_.title(target) + (", by convoy" if by_sea else ""), "Where to?")


def _route_tap(order: Order) -> Tap:
    if coast := coast_of(order.to):
        return Tap(f":{coast}", upper_first(COASTS[coast]), "Which coast?")
    if order.via_convoy:
        return Tap(":convoy", "Via convoy", "Which way?")
    return Tap(":land", "Over land", "Which way?")
