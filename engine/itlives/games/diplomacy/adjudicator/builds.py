"""Adjudicating a phase of builds. A power's orders count one by one, as given (DATC 4.D.4)."""

from collections.abc import Iterator, Sequence

from itlives.games.diplomacy.adjudicator.checking import Checked
from itlives.games.diplomacy.adjudicator.legality import own_unit
from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, NOUNS, Unit
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    DISBAND,
    WAIVE,
    Adjudication,
    ImpossibleOrderError,
    Order,
    Orders,
    Result,
    order_for,
)
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.rules.words import join_words, with_a


def surplus(position: Position, power: str) -> int:
    """Return how many more centres than units a power has. Below 0, it must disband."""
    return position.centre_counts[power] - position.unit_counts[power]


def free_homes(position: Position, power: str) -> list[str]:
    provinces, owned = position.map.provinces, position.centres_of(power)
    return [name for name in owned if provinces[name].home == power and name not in position.units]


def count_adjustments(position: Position, power: str) -> int:
    """Return how many units a power can build, or must choose to disband."""
    if (spare := surplus(position, power)) > 0:
        return min(spare, len(free_homes(position, power)))
    return -spare if position.centre_counts[power] else 0


def check_adjustments(position: Position, power: str, orders: Sequence[Order]) -> Iterator[Checked]:
    done: list[Order] = []
    for order in orders:
        try:
            done.append(_check(position, power, order, done))
            yield Checked(power, done[-1])
        except ImpossibleOrderError as error:
            yield Checked(power, order, str(error))


def adjudicate_builds(position: Position, orders: Orders) -> Adjudication:
    units, results = dict(position.units), []
    done = {BUILD: "It was built.", DISBAND: "It was disbanded.", WAIVE: "One build was given up."}
    for power, given in orders.items():
        for _, order, problem in check_adjustments(position, power, given):
            results.append(Result(power, order, not problem, problem or done[order.verb]))
            if not problem and order.verb == BUILD:
                units[order.province] = Unit(power, order.kind, order.site)
            elif not problem and order.verb == DISBAND:
                del units[order.province]
    ordered = position.with_units(units.values())
    for power in position.map.powers:
        why = "Its power has no centre left."
        if position.centre_counts[power]:
            why = "Its power named too few units, and this was the farthest from its centres."
        for unit in _farthest_first(ordered, power)[: max(0, -surplus(ordered, power))]:
            results.append(Result(power, order_for(unit, DISBAND), True, why, is_default=True))
            del units[unit.province]
    return Adjudication(tuple(results), position.with_units(units.values()))


def _check(position: Position, power: str, order: Order, done: Sequence[Order]) -> Order:
    if order.verb not in (BUILD, DISBAND, WAIVE):
        raise ImpossibleOrderError("In this phase a power can only build, disband or waive.")
    checked, allowed = order, surplus(position, power)
    if order.verb == BUILD:
        checked = _check_build(position, power, order)
    elif order.verb == DISBAND:
        unit = own_unit(position.map, position.units.get(order.province), power, order)
        checked, allowed = order_for(unit, DISBAND), -allowed
    if order.site and any(earlier.province == order.province for earlier in done):
        raise ImpossibleOrderError(
            f"{position.map.title(order.province)} has had an order already."
        )
    if len(done) >= allowed:
        title, verb = position.map.powers[power].title, DISBAND if order.verb == DISBAND else BUILD
        limit = f"only {allowed}" if allowed > 0 else "no unit"
        raise ImpossibleOrderError(f"{title} may {verb} {limit} this year.")
    return checked


def _check_build(position: Position, power: str, order: Order) -> Order:
    map_, name = position.map, order.province
    title, builder = map_.title(name), map_.powers[power].title
    if map_.provinces[name].home != power:
        raise ImpossibleOrderError(f"{title} is not a home centre of {builder}.")
    if position.owners.get(name) != power:
        raise ImpossibleOrderError(f"{builder} does not own {title} now.")
    if name in position.units:
        raise ImpossibleOrderError(f"{title} is occupied.")
    # If the order gives no kind, it is followed only where one kind is possible (DATC 4.C.3).
    kinds = [kind for kind in (ARMY, FLEET) if map_.sites_in(name, kind)]
    kind = order.kind or (FLEET if "/" in order.site else "" if kinds[1:] else kinds[0])
    if not kind:
        raise ImpossibleOrderError("It does not say whether to build an army or a fleet.")
    if not (sites := map_.sites_in(name, kind)):
        raise ImpossibleOrderError(f"{title} can't hold {with_a(NOUNS[kind])}.")
    if sites[1:] and order.site not in sites:
        choices = join_words(map(map_.title, sites), "or")
        raise ImpossibleOrderError(f"It does not say which coast: {choices}.")
    return Order(BUILD, kind, order.site if sites[1:] else sites[0])


def _farthest_first(position: Position, power: str) -> list[Unit]:
    """Return a power's units in the order in which the rules disband them (DATC 6.J)."""
    map_ = position.map
    distances = map_.distances(position.centres_of(power))

    def rank(unit: Unit) -> tuple[int, bool, str]:
        distance = distances.get(unit.province, len(map_.provinces))
        return -distance, unit.kind == ARMY, map_.title(unit.province).casefold()

    return sorted(position.units_of(power), key=rank)
