"""A text of orders that is still being written, and so may have lines that can't be read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.orders import Order
from itlives.games.diplomacy.adjudicator.position import BUILDS, Position
from itlives.games.diplomacy.adjudicator.reading import split_orders
from itlives.games.diplomacy.adjudicator.stages import check_orders
from itlives.rules.refusal import Refusal


class DraftLine(NamedTuple):
    text: str
    order: Order | None = None
    """As it is understood, or None if it can't be read."""
    power: str = ""
    problem: str = ""


class DraftOrders:
    """One power's orders. With no `power`, each order counts as given by its unit's power."""

    def __init__(self, position: Position, stage: str, power: str | None, text: str) -> None:
        self.position, self.stage, self.power, self.text = position, stage, power, text

    @property
    def powers(self) -> Sequence[str]:
        return [self.power] if self.power else list(self.position.map.powers)

    @cached_property
    def lines(self) -> list[DraftLine]:
        lines = list(map(self._read, split_orders(self.text)))
        for power in self.powers:
            own = {at: it.order for at, it in enumerate(lines) if it.order and it.power == power}
            checked = check_orders(self.position, self.stage, power, list(own.values()))
            for at, (_, order, problem) in zip(own, checked, strict=True):
                lines[at] = lines[at]._replace(order=order, problem=problem)
        return lines

    def legal(self, power: str) -> list[Order]:
        orders = [
            it.order for it in self.lines if it.order and it.power == power and not it.problem
        ]
        # An order that is typed twice counts once, but each "waive" gives up a build.
        return orders if self.stage == BUILDS else list(dict.fromkeys(orders))

    def with_order(self, order: Order) -> "DraftOrders":
        """Return the draft with this order, in place of any other for its province."""
        kept = (it.text for it in self.lines if not is_for(it, order.province))
        return self._with_texts([*kept, str(order)])

    def without(self, index: int) -> "DraftOrders":
        return self._with_texts([it.text for at, it in enumerate(self.lines) if at != index])

    def _with_texts(self, texts: Sequence[str]) -> "DraftOrders":
        return DraftOrders(self.position, self.stage, self.power, "\n".join(texts))

    def _read(self, text: str) -> DraftLine:
        try:
            order = self.position.map.reader.order(text)
        except Refusal as refusal:
            return DraftLine(text, problem=refusal.reason)
        if power := self.power or next(self.powers_in(order.province), None):
            return DraftLine(text, order, power)
        return DraftLine(text, order, problem="It is not for any power's unit or home centre.")

    def powers_in(self, province: str) -> Iterator[str]:
        """Yield the powers that an order for a province could come from, the likeliest first."""
        position = self.position
        if province in position.dislodged:
            yield position.dislodged[province].unit.power
        if province in position.units:
            yield position.units[province].power
        if province in position.map.provinces and (home := position.map.provinces[province].home):
            yield home


def is_for(line: DraftLine, province: str) -> bool:
    return bool(province and line.order and line.order.province == province)
