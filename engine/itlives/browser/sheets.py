"""Reads and checks the numbers that a player has typed on a sheet of secret orders."""

from collections.abc import Mapping
from typing import NamedTuple

from itlives.ledger.order_sheet import Box, Orders, Sheet, encode_orders
from itlives.rules import fields
from itlives.rules.refusal import Refusal


class TypedOrders(NamedTuple):
    orders: Orders
    """The boxes that hold a legal number."""
    fault: str | None
    wrong_box: str | None
    """The name of the box that has the fault, unless the fault is in a sum."""


def read_typed(sheet: Sheet, typed: Mapping[str, str]) -> TypedOrders:
    """`typed` has the text in each box, by the box's name."""
    orders, faults = dict[str, int](), dict[str, str]()
    for box in sheet.boxes:
        if text := typed.get(box.name, "").strip():
            try:
                orders[box.name] = fields.number_between(box.least, box.most, text)
            except Refusal as refusal:
                faults[box.name] = f"{_title(box)}: {refusal.reason}"
    for name, fault in faults.items():
        return TypedOrders(orders, fault, name)
    try:
        sheet.check(orders)
        encode_orders(orders)
    except Refusal as refusal:
        return TypedOrders(orders, refusal.reason, None)
    return TypedOrders(orders, None, None)


def verdict(sheet: Sheet, typed: TypedOrders) -> dict[str, object]:
    """Return what `scripts/sealed/boxes.js` shows: any fault, and the use of the main budget."""
    most, used = sheet.caps[0].most, sheet.total(sheet.caps[0], typed.orders)
    rest = f"{used - most:,} too much" if used > most else f"{most - used:,} left"
    return {
        "fault": typed.fault,
        "wrongBox": typed.wrong_box,
        "total": f"{used:,} of {most:,}, {rest}",
        "share": min(1, used / (most or 1)),
    }


def _title(box: Box) -> str:
    return f"{box.heading} ({box.label})" if box.heading else box.label
