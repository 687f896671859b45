"""Finding the one order that each unit carries out, among all that were given."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.orders import ImpossibleOrderError, Order, Orders
from itlives.games.diplomacy.adjudicator.position import Position

Check = Callable[[Position, str, Order], Order]
"""Takes a power's order, and returns it as it is carried out or raises `ImpossibleOrderError`."""


class Checked(NamedTuple):
    power: str
    order: Order
    problem: str = ""
    """Why it is ignored, if it is."""


def check_all(position: Position, orders: Orders, check: Check) -> list[Checked]:
    """Check each order. A unit with two different legal orders follows neither (DATC 4.D.3)."""
    checked = list(_check_each(position, orders, check))
    by_unit: dict[str, set[Order]] = defaultdict(set)
    for _, order, problem in checked:
        if not problem:
            by_unit[order.province].add(order)
    twice = "The unit was given more than one order."
    return [
        each
        if each.problem or len(by_unit[each.order.province]) == 1
        else each._replace(problem=twice)
        for each in checked
    ]


def legal_by_unit(checked: list[Checked]) -> dict[str, Order]:
    return {order.province: order for _, order, problem in checked if not problem}


def _check_each(position: Position, orders: Orders, check: Check) -> Iterator[Checked]:
    for power, given in orders.items():
        for order in given:
            try:
                yield Checked(power, check(position, power, order))
            except ImpossibleOrderError as error:
                yield Checked(power, order, str(error))
