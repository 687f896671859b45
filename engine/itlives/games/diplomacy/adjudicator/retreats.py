"""Adjudicating a phase of retreats."""

from collections import Counter

from itlives.games.diplomacy.adjudicator.checking import check_all, legal_by_unit
from itlives.games.diplomacy.adjudicator.legality import check_destination
from itlives.games.diplomacy.adjudicator.map import province_of
from itlives.games.diplomacy.adjudicator.orders import (
    DISBAND,
    MOVE,
    Adjudication,
    ImpossibleOrderError,
    Order,
    Orders,
    Result,
    order_for,
)
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.rules.words import join_words


def check_retreat(position: Position, power: str, order: Order) -> Order:
    map_ = position.map
    if order.verb not in (MOVE, DISBAND) or order.via_convoy:
        raise ImpossibleOrderError("In this phase a dislodged unit can only retreat or disband.")
    unit, retreats = position.dislodged.get(order.province, (None, ()))
    if unit is None or unit.power != power:
        where = map_.title(order.province)
        raise ImpossibleOrderError(f"{map_.powers[power].title} has no dislodged unit in {where}.")
    if order.verb == DISBAND:
        return order_for(unit, DISBAND)
    if (site := check_destination(map_, unit, order.to)) not in retreats:
        cause = "is where the attacker came from"
        if province_of(site) in position.units:
            cause = "is occupied"
        elif province_of(site) in position.standoffs:
            cause = "had a standoff"
        choices = f" It can retreat to {join_words(map(map_.title, retreats), 'or')}."
        raise ImpossibleOrderError(f"{map_.title(site)} {cause}.{choices if retreats else ''}")
    return order_for(unit, MOVE, site)


def adjudicate_retreats(position: Position, orders: Orders) -> Adjudication:
    checked = check_all(position, orders, check_retreat)
    legal, title = legal_by_unit(checked), position.map.title
    arrivals = Counter(province_of(order.to) for order in legal.values())

    def explain(order: Order) -> tuple[bool, str]:
        if order.verb == DISBAND:
            return True, "It was disbanded."
        if arrivals[province := province_of(order.to)] > 1:
            return False, f"Another unit retreated to {title(province)} too, so it was disbanded."
        return True, f"It retreated to {title(order.to)}."

    results = [
        Result(power, order, *((False, problem) if problem else explain(order)))
        for power, order, problem in checked
    ]
    units = list(position.units.values())
    for name, (unit, retreats) in position.dislodged.items():
        if name not in legal:
            why = "It had no order to retreat" if retreats else "It had nowhere to retreat to"
            order, why = order_for(unit, DISBAND), f"{why}, so it was disbanded."
            results.append(Result(unit.power, order, True, why, is_default=True))
        elif legal[name].verb == MOVE and explain(legal[name])[0]:
            units.append(unit._replace(site=legal[name].to))
    return Adjudication(tuple(results), position.with_units(units))


def count_retreats(position: Position, power: str) -> int:
    """Return how many of a power's dislodged units have somewhere to go."""
    return sum(it.unit.power == power and bool(it.retreats) for it in position.dislodged.values())
