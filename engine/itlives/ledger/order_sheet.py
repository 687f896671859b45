"""Secret orders, described as a sheet of numbers to fill in.

The check can't look inside a seal, so the sheet holds every rule that orders must follow. The
replay, the command line, the bots and the Play page all use it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted, suggest

Orders = Mapping[str, int]
"""The number in each box that is filled in, by the box's name."""

Briefing = Mapping[str, Sequence[str]]
"""Lines of text under headings."""

LENGTH = 1024
"""Orders are padded to this many bytes, so that the size of a seal reveals nothing."""

_LINE = re.compile(rb"([ -9;-~]+): ([0-9]{1,16})")


class Box(NamedTuple):
    """One number on a sheet, from `least` to `most`."""

    name: str
    """A key, and sometimes a target: `defense`, `attack bob`."""
    label: str
    most: int
    least: int = 0
    blank: int = 0
    """The value that a cap counts for this box if it is left empty."""
    alias: str = ""
    """A second name that people may type."""
    heading: str = ""
    note: str = ""
    """A note about all the boxes under this heading."""


class Cap(NamedTuple):
    """A limit on the weighted sum of some boxes."""

    title: str
    weights: Mapping[str, int]
    """The weight of each box, by name."""
    most: int
    why: str
    """A sentence that explains the limit, for the refusal."""
    counting: bool = False
    """If true, the cap counts the boxes in use: any number above 0 counts as 1."""
    flat: Mapping[str, int] = {}
    """What a box adds besides, once, if it holds more than 0."""
    least: int = 0
    """The lowest sum. Orders with nothing in them are always allowed, like sending none."""
    may_be_zero: bool = False
    """Whether a sum of 0 is allowed despite `least`."""


class Sheet(NamedTuple):
    """The orders that one player may give now, and how to seal them."""

    boxes: Sequence[Box]
    caps: Sequence[Cap]
    """The first cap is the main budget, such as Energy."""
    key: str
    """The public key to seal to, in hex."""
    binding: str
    """HPKE's `info`, in hex. A seal opens only with the same value."""
    clear: Mapping[str, str]
    """The Move's other keys, which are not sealed."""
    note: str = ""
    briefing: Callable[[], Briefing] = dict
    """Returns what a person needs to know to choose their orders. The replay never asks."""

    def check(self, orders: Orders, are_complete: bool = True) -> None:
        """Raise a `Refusal` if the orders break a rule of this sheet.

        Orders that are not complete may fall short of a sum that several boxes make up.
        """
        boxes = {box.name: box for box in self.boxes}
        for name, value in orders.items():
            if name not in boxes:
                raise _bad_orders(f"{quoted(name)} can't be ordered now. {suggest(name, boxes)}")
            if not (box := boxes[name]).least <= value <= box.most:
                raise _bad_orders(
                    f'"{name}" can\'t be {value:,}. Use {box.least:,} to {box.most:,}.'
                )
        for cap in self.caps:
            if (total := self.total(cap, orders)) > cap.most:
                raise _bad_orders(
                    f"{cap.title} comes to {total:,}, and the most is {cap.most:,}. {cap.why}"
                )
            must_reach = total > 0 if cap.may_be_zero else are_complete and any(orders.values())
            if must_reach and total < cap.least:
                raise _bad_orders(
                    f"{cap.title} comes to {total:,}, and the least is {cap.least:,}. {cap.why}"
                )

    def describe(self, orders: Orders) -> str:
        """Return the orders as one line, in the order of the sheet."""
        boxes = (box for box in self.boxes if box.name in orders)
        lines = (f"{box.alias or box.name}: {orders[box.name]:,}" for box in boxes)
        return "; ".join(lines) or "nothing"

    def groups(self) -> list[tuple[str, str, list[Box]]]:
        """Return each heading, with its note and the boxes under them."""
        grouped = groupby(self.boxes, lambda box: (box.heading, box.note))
        return [(heading, note, list(boxes)) for (heading, note), boxes in grouped]

    def total(self, cap: Cap, orders: Orders) -> int:
        """Return how much of a cap the orders use."""
        values = {box.name: orders.get(box.name, box.blank) for box in self.boxes}
        return sum(
            weight * (min(1, values[name]) if cap.counting else values[name])
            for name, weight in cap.weights.items()
        ) + sum(extra for name, extra in cap.flat.items() if orders.get(name))


class Envelope(NamedTuple):
    """How one player seals a whole Move now, in a phase whose orders are Moves and not a sheet."""

    key: str
    binding: str
    clear: Mapping[str, str]
    """The name and the open keys of the Move that carries the seal."""
    is_repeat: bool
    """Whether a seal of theirs has landed already, which a new one would replace."""


def _bad_orders(reason: str) -> Refusal:
    return Refusal("bad-orders", reason)


def encode_orders(orders: Orders) -> bytes:
    """Write one line for each box, such as `attack bob: 20`, and pad with empty lines."""
    return pad("".join(f"{name}: {value}\n" for name, value in orders.items()).encode())


def pad(text: bytes) -> bytes:
    """Fill a text with empty lines to the one size that every seal holds."""
    if len(text) > LENGTH:
        raise _bad_orders("These orders are too long to seal. Fill in fewer boxes.")
    return text.ljust(LENGTH, b"\n")


def decode_orders(text: bytes) -> Orders:
    """Read what `encode_orders` wrote, or raise a `Refusal`."""
    orders: dict[str, int] = {}
    for line in filter(None, text.split(b"\n")):
        match = _LINE.fullmatch(line)
        if match is None or match[1].decode() in orders:
            raise _bad_orders(
                "The seal's contents can't be read as orders. Let the tools write them."
            )
        orders[match[1].decode()] = int(match[2])
    return orders
