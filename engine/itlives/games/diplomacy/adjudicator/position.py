"""Where the units stand and who owns the centres. A position never changes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import Map, Unit

MOVEMENT, RETREATS, BUILDS = STAGES = ("movement", "retreats", "builds")
"""The three kinds of phase that take orders."""


class Dislodged(NamedTuple):
    unit: Unit
    retreats: tuple[str, ...]
    """The sites that it can retreat to."""


@dataclass(frozen=True)
class Position:
    map: Map
    units: Mapping[str, Unit]
    """By province."""
    owners: Mapping[str, str] = field(default_factory=dict)
    """The power that owns each centre, apart from the neutral ones."""
    dislodged: Mapping[str, Dislodged] = field(default_factory=dict)
    """The units that have yet to retreat, by the province that they have lost."""
    standoffs: tuple[str, ...] = ()
    """While units are dislodged, the provinces that a standoff has left empty."""

    @cached_property
    def centre_counts(self) -> Counter[str]:
        return Counter(self.owners.values())

    @cached_property
    def unit_counts(self) -> Counter[str]:
        return Counter(unit.power for unit in self.units.values())

    def units_of(self, power: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.power == power]

    def centres_of(self, power: str) -> list[str]:
        return sorted(name for name, owner in self.owners.items() if owner == power)

    def with_units(self, units: Iterable[Unit]) -> "Position":
        """Return the position with these units, and with none dislodged."""
        return replace(self, units=by_province(units), dislodged={}, standoffs=())

    def with_centres_captured(self) -> "Position":
        provinces = self.map.provinces
        taken = {name: unit.power for name, unit in self.units.items() if provinces[name].is_centre}
        return replace(self, owners=dict(sorted({**self.owners, **taken}.items())))


def by_province(units: Iterable[Unit]) -> dict[str, Unit]:
    """Index units by province, sorted so that the order in which they came never matters."""
    return dict(sorted((unit.province, unit) for unit in units))


def opening_position(map_: Map, units: Iterable[Unit]) -> Position:
    """Return a position in which each power owns its home centres."""
    homes = {name: it.home for name, it in sorted(map_.provinces.items()) if it.home}
    return Position(map_, by_province(units), homes)
