"""An order, and what came of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import Map, Unit, province_of, write_site
from itlives.games.diplomacy.adjudicator.position import Position

HOLD, MOVE, SUPPORT, CONVOY = "hold", "move", "support", "convoy"
BUILD, DISBAND, WAIVE = "build", "disband", "waive"


class Order(NamedTuple):
    """A retreat is a `MOVE`. A kind is empty if the player left it out."""

    verb: str
    kind: str = ""
    site: str = ""
    to: str = ""
    """Where the unit moves to, or where the unit that it helps moves to."""
    helped_kind: str = ""
    helped: str = ""
    """The site of the unit that it supports or convoys."""
    via_convoy: bool = False

    @property
    def province(self) -> str:
        return province_of(self.site)

    def needs_convoy(self, map_: Map) -> bool:
        """Return whether a legal move asks for a convoy, or can't be made without one."""
        return self.via_convoy or self.to not in map_.moves[self.kind][self.site]

    def __str__(self) -> str:
        unit = f"{self.kind} {write_site(self.site)}".strip()
        helped = f"{self.helped_kind} {write_site(self.helped)}".strip()
        way = f" - {write_site(self.to)}" if self.to else ""
        return {
            HOLD: f"{unit} H",
            MOVE: f"{unit}{way}{' via convoy' if self.via_convoy else ''}",
            SUPPORT: f"{unit} S {helped}{way}",
            CONVOY: f"{unit} C {helped}{way}",
            BUILD: f"build {unit}",
            DISBAND: f"disband {unit}",
            WAIVE: "waive",
        }[self.verb]


def order_for(
    unit: Unit, verb: str, to: str = "", helped: Unit | None = None, via_convoy: bool = False
) -> Order:
    helped_kind, helped_site = (helped.kind, helped.site) if helped else ("", "")
    return Order(verb, unit.kind, unit.site, to, helped_kind, helped_site, via_convoy)


Orders = Mapping[str, Sequence[Order]]
"""By power."""


class ImpossibleOrderError(Exception):
    """No other orders could make this one work. The message says why, in one or two sentences."""


class Result(NamedTuple):
    power: str
    order: Order
    """As it was understood: with the unit's true kind and site, unless it was impossible."""
    succeeded: bool
    why: str
    is_default: bool = False
    """Whether the rules gave this order, because the power did not."""


class Adjudication(NamedTuple):
    results: tuple[Result, ...]
    """One for each order, as they were given, and then those that the rules gave."""
    after: Position
