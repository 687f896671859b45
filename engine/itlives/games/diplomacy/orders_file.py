"""Reading the file of `itlives adjudicate`: some units, and orders to try on them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, Map, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import MOVE, Order
from itlives.games.diplomacy.adjudicator.position import Position, by_province
from itlives.games.diplomacy.adjudicator.reading import place_unit, split_orders
from itlives.rules.fields import as_list
from itlives.rules.model import Model, Node
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.words import quoted

_BY_POWER = 'Write a line for each power, such as "england: [F lon - nth, F edi H]".'


class _File(Model):
    units: object = None
    orders: object


class _Item(NamedTuple):
    """One unit or order, as it was written."""

    power: str
    text: str
    at: Place


class OrdersFile(NamedTuple):
    position: Position
    orders: Mapping[str, list[Order]]
    texts: Mapping[str, list[str]]
    """The same orders, as they were written."""


def read_orders_file(document: Node, map_: Map, today: Position | None = None) -> OrdersFile:
    """Raise a `Refusal` for what can't be read. An order that is only impossible is kept."""
    if not isinstance(document, dict):
        raise Refusal("bad-value", f'The file needs a line "orders:". {_BY_POWER}')
    file = _File.read(document)
    if today and file.units:
        raise Refusal("unknown-key", 'Use either --today or "units", and not both.', "units")
    orders: dict[str, list[Order]] = {}
    texts: dict[str, list[str]] = {}
    lines = []
    for line in _lines(map_, "orders", file.orders):
        orders.setdefault(line.power, [])
        texts.setdefault(line.power, [])
        if line.text:
            with within(*line.at):
                lines.append((line, map_.reader.order(line.text)))
            orders[line.power].append(lines[-1][1])
            texts[line.power].append(line.text)
    if today:
        return OrdersFile(today, orders, texts)
    units = _listed_units(map_, file.units) if file.units else _ordered_units(map_, lines)
    placed: dict[str, Unit] = {}
    for line, unit in units:
        if (other := placed.setdefault(unit.province, unit)) != unit:
            fix = "Remove one." if file.units else 'Say under "units" which is there.'
            reason = f"{quoted(line.text)} clashes with {map_.describe(other)}. {fix}"
            raise Refusal("bad-value", reason, *line.at)
    return OrdersFile(Position(map_, by_province(placed.values())), orders, texts)


def _lines(map_: Map, key: str, node: object) -> Iterator[_Item]:
    """Yield an empty line for each power, and then its own lines."""
    if not isinstance(node, dict):
        raise Refusal("bad-value", _BY_POWER, key)
    for name, items in node.items():
        with within(key, name):
            power = map_.reader.power(name)
        yield _Item(power, "", ())
        for index, item in enumerate(as_list(items)):
            if not isinstance(item, str):
                raise Refusal("bad-value", f"This is not plain text. {_BY_POWER}", key, name, index)
            yield from (_Item(power, text, (key, name, index)) for text in split_orders(item))


def _listed_units(map_: Map, node: object) -> Iterator[tuple[_Item, Unit]]:
    for line in _lines(map_, "units", node):
        if line.text:
            with within(*line.at):
                unit = map_.reader.unit(line.power, line.text)
            yield line, unit


def _ordered_units(map_: Map, lines: list[tuple[_Item, Order]]) -> Iterator[tuple[_Item, Unit]]:
    for line, order in lines:
        if order.site:
            with within(*line.at):
                unit = _unit_of(map_, line, order)
            yield line, unit


def _unit_of(map_: Map, line: _Item, order: Order) -> Unit:
    """If an order leaves out the unit's kind or coast, take the only one that could follow it."""
    kinds = [order.kind] if order.kind else [ARMY, FLEET]
    units = [
        Unit(line.power, kind, site)
        for kind in kinds
        for site in map_.sites_in(order.province, kind)
        if order.site in (site, order.province) or site == order.province
    ]
    if units[1:] and (target := province_of(order.to or order.helped)):
        able = [unit for unit in units if map_.reachable_sites(unit, target)]
        by_convoy = [unit for unit in units if unit.kind == ARMY and order.verb == MOVE]
        units = (by_convoy if order.via_convoy else able or by_convoy) or units
    if len(units) == 1:
        return units[0]
    if not order.kind and units:
        reason = f'{quoted(line.text)} could be for an army or a fleet. Start it with "A" or "F".'
        raise Refusal("bad-value", reason)
    return place_unit(map_, line.power, kinds[0], order.site)  # It says what is wrong.
