"""Secret orders as a sheet of numbers to fill in.

No check can look inside a seal. So all that makes orders legal is on their sheet, which the replay,
the terminal, the bots and the Play page all go by.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted

Orders = Mapping[str, int]
"""By the name of each box that is filled in."""

LENGTH = 1024
"""All orders are padded to so many bytes."""

_LINE = re.compile(rb"([ -9;-~]+): ([0-9]{1,16})")


class Box(NamedTuple):
    name: str
    """A key, and then what it is for: `defense`, `attack bob`."""
    label: str
    most: int
    least: int = 0
    blank: int = 0
    """What it counts as towards a cap, if it is left empty."""
    alias: str = ""
    """Another name, for people to type."""
    heading: str = ""
    note: str = ""
    """On all the boxes under its heading."""


class Cap(NamedTuple):
    """A limit on the weighted sum of some boxes."""

    title: str
    weights: Mapping[str, int]
    most: int
    why: str
    counting: bool = False
    """Any number but 0 counts as one."""


class Sheet(NamedTuple):
    boxes: Sequence[Box]
    caps: Sequence[Cap]
    """The first is the Energy, or whatever else the orders share out."""
    key: str
    """The public key to seal to, in hex."""
    binding: str
    """HPKE's `info`, in hex. A seal opens under no other."""
    clear: Mapping[str, str]
    """The Move's keys beside `sealed`."""
    note: str = ""

    def check(self, orders: Orders) -> None:
        boxes = {box.name: box for box in self.boxes}
        for name, value in orders.items():
            if name not in boxes:
                raise _bad(f"{quoted(name)} can't be ordered now. {advice(name, boxes)}")
            if not (box := boxes[name]).least <= value <= box.most:
                raise _bad(f'"{name}" can\'t be {value:,}. Use {box.least:,} to {box.most:,}.')
        for cap in self.caps:
            if (total := self.total(cap, orders)) > cap.most:
                raise _bad(
                    f"{cap.title} comes to {total:,}, and the most is {cap.most:,}. {cap.why}"
                )

    def total(self, cap: Cap, orders: Orders) -> int:
        values = {box.name: orders.get(box.name, box.blank) for box in self.boxes}
        return sum(
            weight * (min(1, values[name]) if cap.counting else values[name])
            for name, weight in cap.weights.items()
        )


def _bad(reason: str) -> Refusal:
    return Refusal("bad-orders", reason)


def padded(orders: Orders) -> bytes:
    """A line for each box, as in `attack bob: 20`, and then empty lines."""
    text = "".join(f"{name}: {value}\n" for name, value in orders.items()).encode()
    if len(text) > LENGTH:
        raise _bad("These orders are too long to seal. Fill in fewer boxes.")
    return text.ljust(LENGTH, b"\n")


def unpadded(text: bytes) -> Orders:
    orders: dict[str, int] = {}
    for line in filter(None, text.split(b"\n")):
        found = _LINE.fullmatch(line)
        if found is None or found[1].decode() in orders:
            raise _bad("What is in the seal can't be read as orders. Let the tools write them.")
        orders[found[1].decode()] = int(found[2])
    return orders
