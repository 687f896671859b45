"""Whether one order of a movement phase is possible, whatever the other orders are.

An impossible order is ignored, so its unit holds and can be supported (DATC 4.E.1).
"""

from collections.abc import Collection

from itlives.games.diplomacy.adjudicator import convoys
from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, NOUNS, Map, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import (
    CONVOY,
    HOLD,
    MOVE,
    SUPPORT,
    ImpossibleOrderError,
    Order,
    order_for,
)
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.rules.words import join_words, upper_first, with_a


def check_movement(position: Position, power: str, order: Order) -> Order:
    """Return the order as it is carried out, or raise `ImpossibleOrderError`.

    A wrong kind or coast for a unit is ignored, since the province says which it is (DATC 4.C.2).
    """
    if order.verb not in (HOLD, MOVE, SUPPORT, CONVOY):
        raise ImpossibleOrderError("In this phase a unit can only hold, move, support or convoy.")
    unit = own_unit(position.map, position.units.get(order.province), power, order)
    if order.verb == HOLD:
        return order_for(unit, HOLD)
    if order.verb == MOVE:
        return _check_move(position, unit, order, convoys.seas_with_fleets(position))
    helped = position.units.get(province_of(order.helped))
    if helped is None:
        title = position.map.title(province_of(order.helped))
        raise ImpossibleOrderError(f"There is no unit in {title} to {order.verb}.")
    if helped == unit:
        raise ImpossibleOrderError(f"A unit can't {order.verb} itself.")
    check = _check_support if order.verb == SUPPORT else _check_convoy
    return check(position, unit, helped, order)


def own_unit(map_: Map, unit: Unit | None, power: str, order: Order) -> Unit:
    """Return the unit that an order is for, if it belongs to this power."""
    if unit is None or unit.power != power:
        title = map_.powers[power].title
        raise ImpossibleOrderError(f"{title} has no unit in {map_.title(order.province)}.")
    return unit


def check_destination(map_: Map, unit: Unit, to: str) -> str:
    """Return the site that a unit reaches without a convoy, or raise `ImpossibleOrderError`."""
    province = province_of(to)
    sites, title = map_.reachable_sites(unit, province), map_.title(province)
    if province == unit.province:
        raise ImpossibleOrderError("A unit can't move to its own province.")
    if not map_.sites_in(province, unit.kind):
        raise ImpossibleOrderError(f"{upper_first(with_a(NOUNS[unit.kind]))} can't enter {title}.")
    if sites == [province]:  # A coast that was named means nothing here (DATC 6.B.12).
        return province
    if to in sites or (to == province and len(sites) == 1):
        return to if to in sites else sites[0]
    if to == province and sites:
        choices = join_words(map(map_.title, sites), "or")
        raise ImpossibleOrderError(f"It does not say which coast: {choices}.")
    start = f"{upper_first(with_a(NOUNS[unit.kind]))} in {map_.title(unit.site)}"
    raise ImpossibleOrderError(f"{start} can't reach {map_.title(to) if sites else title}.")


def _check_move(position: Position, unit: Unit, order: Order, seas: Collection[str]) -> Order:
    map_, end = position.map, province_of(order.to)
    if unit.kind == FLEET and order.via_convoy:
        raise ImpossibleOrderError("Only an army can be convoyed.")
    is_adjacent = end in map_.moves[unit.kind][unit.site]
    may_sail = unit.kind == ARMY and end != unit.province and map_.sites_in(end, ARMY)
    if not may_sail or (is_adjacent and not order.via_convoy):
        return order_for(unit, MOVE, check_destination(map_, unit, order.to))
    if not convoys.has_route(map_, unit.province, end, seas):
        start, title = map_.title(unit.province), map_.title(end)
        border = "" if is_adjacent else f"{start} does not border {title}. "
        raise ImpossibleOrderError(f"{border}No chain of fleets could carry the army there.")
    return order_for(unit, MOVE, end, via_convoy=is_adjacent)


def _check_support(position: Position, unit: Unit, helped: Unit, order: Order) -> Order:
    map_, target = position.map, province_of(order.to or helped.site)
    if not map_.reachable_sites(unit, target):
        reason = f"It can't move to {map_.title(target)}, so it can't give support there."
        raise ImpossibleOrderError(reason)
    if not order.to:
        return order_for(unit, SUPPORT, helped=helped)
    # A support need not name the coast (DATC 6.B.7).
    if order.to == target and len(map_.reachable_sites(helped, target)) > 1:
        return order_for(unit, SUPPORT, target, helped)
    # A fleet can't both convoy and support (DATC 6.D.31).
    seas = convoys.seas_with_fleets(position) - {unit.province}
    try:
        move = _check_move(position, helped, Order(MOVE, to=order.to), seas)
    except ImpossibleOrderError as error:
        raise ImpossibleOrderError(f"The move that it supports is impossible. {error}") from None
    return order_for(unit, SUPPORT, move.to, helped)


def _check_convoy(position: Position, unit: Unit, helped: Unit, order: Order) -> Order:
    map_, start, end = position.map, helped.province, province_of(order.to)
    if not map_.is_sea(unit.province):
        raise ImpossibleOrderError("Only a fleet at sea can convoy.")
    if helped.kind != ARMY:
        raise ImpossibleOrderError("Only an army can be convoyed.")
    seas = convoys.seas_with_fleets(position)
    can_land = convoys.has_route(map_, start, end, seas)
    if not can_land or unit.province not in convoys.useful_seas(map_, start, end, seas):
        route = f"from {map_.title(start)} to {map_.title(end)}"
        raise ImpossibleOrderError(f"This fleet is on no direct convoy route {route}.")
    return order_for(unit, CONVOY, end, helped)
