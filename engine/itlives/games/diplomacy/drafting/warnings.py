"""Finding what a power has probably not meant, in orders that are all legal."""

from collections.abc import Iterator, Mapping, Sequence

from itlives.games.base.previewer import MoveWarning
from itlives.games.diplomacy.adjudicator import builds, convoys
from itlives.games.diplomacy.adjudicator.map import NOUNS, Map, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import CONVOY, HOLD, MOVE, SUPPORT, Order, order_for
from itlives.games.diplomacy.adjudicator.position import BUILDS, RETREATS, Position
from itlives.games.diplomacy.adjudicator.resolving import matches
from itlives.rules.words import join_words, pluralize

ByUnit = Mapping[str, Order]


def find_warnings(
    position: Position, stage: str, power: str, orders: Sequence[Order]
) -> Iterator[MoveWarning]:
    """`orders` are as `check_orders` understood them, without those that have a problem."""
    if stage == BUILDS:
        yield from _build_warnings(position, power, len(orders))
        return
    given = {order.province: order for order in orders}
    yield from _shared_targets(position.map, stage, given)
    if stage == RETREATS:
        for name, (unit, retreats) in position.dislodged.items():
            if unit.power == power and retreats and name not in given:
                text = f"Your dislodged {_name(position.map, unit)} has no order"
                yield MoveWarning("no-retreat", f"{text}, so it will be disbanded.")
        return
    for order in given.values():
        if order.verb in (SUPPORT, CONVOY):
            yield from _support_warnings(position, power, order, given)
        elif order.verb == MOVE:
            yield from _move_warnings(position, power, order, given)
    if idle := [str(unit) for unit in position.units_of(power) if unit.province not in given]:
        verbs = "have no order, and will hold" if idle[1:] else "has no order, and will hold"
        yield MoveWarning("no-order", f"{join_words(idle)} {verbs}.")


def _name(map_: Map, unit: Unit) -> str:
    return f"{NOUNS[unit.kind]} in {map_.title(unit.province)}"


def _destination(order: Order | None) -> str:
    return order.to if order and order.verb == MOVE else ""


def _build_warnings(position: Position, power: str, given: int) -> Iterator[MoveWarning]:
    if (left := builds.count_adjustments(position, power) - given) <= 0:
        return
    if builds.surplus(position, power) > 0:
        yield MoveWarning("unused-builds", f"You have {pluralize(left, 'build')} left to use.")
    else:
        text = f"You must disband {pluralize(left, 'more unit')}. Otherwise the rules choose."
        yield MoveWarning("too-few-disbands", text)


def _shared_targets(map_: Map, stage: str, given: ByUnit) -> Iterator[MoveWarning]:
    by_target: dict[str, list[str]] = {}
    for order in given.values():
        if order.verb == MOVE:
            by_target.setdefault(province_of(order.to), []).append(f'"{order}"')
    result = "they will be disbanded" if stage == RETREATS else "they may stand each other off"
    for target, orders in by_target.items():
        if orders[1:]:
            text = f"{join_words(orders)} go to the same province, {map_.title(target)}"
            yield MoveWarning("same-province", f"{text}, so {result}.")


def _support_warnings(
    position: Position, power: str, order: Order, given: ByUnit
) -> Iterator[MoveWarning]:
    map_, helped = position.map, position.units[province_of(order.helped)]
    if helped.power != power:
        does = f"be ordered to {map_.title(order.to)}" if order.to else "not be ordered to move"
        text = f'"{order}" depends on {map_.powers[helped.power].title}'
        yield MoveWarning("depends-on-power", f"{text}: its {_name(map_, helped)} must {does}.")
        return
    own = given.get(helped.province) or order_for(helped, HOLD)
    if not matches(order, own):
        goes_to = _destination(own)
        does = f"is ordered to {map_.title(goes_to)}" if goes_to else "is not ordered to move"
        text = f'"{order}" matches no order of yours: your {_name(map_, helped)} {does}.'
        yield MoveWarning(f"unmatched-{order.verb}", text)


def _move_warnings(
    position: Position, power: str, order: Order, given: ByUnit
) -> Iterator[MoveWarning]:
    map_, end = position.map, province_of(order.to)
    if order.needs_convoy(map_):
        yield from _convoy_warnings(position, power, order, given)
    other = position.units.get(end)
    if other and other.power == power and not _destination(given.get(end)):
        text = f'"{order}" is blocked by your own {_name(map_, other)}, which stays there.'
        yield MoveWarning("blocked", text)


def _convoy_warnings(
    position: Position, power: str, order: Order, given: ByUnit
) -> Iterator[MoveWarning]:
    map_, start, end = position.map, order.province, order.to
    ordered = {
        name for name, it in given.items() if (it.verb, it.helped, it.to) == (CONVOY, start, end)
    }
    if convoys.has_route(map_, start, end, ordered):
        return
    text = f'"{order}" needs a convoy all the way, which you have not ordered.'
    foreign = {it for it in convoys.seas_with_fleets(position) if position.units[it].power != power}
    if convoys.has_route(map_, start, end, ordered | foreign):
        seas = convoys.useful_seas(map_, start, end, ordered | foreign) & foreign
        powers = sorted({map_.powers[position.units[sea].power].title for sea in seas})
        text += f" It depends on the fleets of {join_words(powers)}."
    yield MoveWarning("no-convoy", text)
