"""The provinces, their borders and the powers.

A site is where a unit stands: a province such as `par`, or one coast of a province that has
several, such as `spa/nc`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from itlives.games.diplomacy.adjudicator.reading import Reader

ARMY, FLEET = "A", "F"
NOUNS = {ARMY: "army", FLEET: "fleet"}
LAND, SEA, IMPASSABLE = "land", "sea", "impassable"
COASTS = {"nc": "north coast", "sc": "south coast", "ec": "east coast", "wc": "west coast"}

Point = tuple[int, int]


def province_of(site: str) -> str:
    return site.partition("/")[0]


def coast_of(site: str) -> str:
    return site.partition("/")[2]


def write_site(site: str) -> str:
    """Return a site as orders have it, such as `spa(nc)`."""
    return f"{province_of(site)}({coast_of(site)})" if "/" in site else site


def count_steps(starts: Iterable[str], ways: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """Return how many steps lead from the nearest start to each place that can be reached."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for name in queue:
        for other in ways(name):
            if other not in steps:
                steps[other] = steps[name] + 1
                queue.append(other)
    return steps


class Unit(NamedTuple):
    power: str
    kind: str
    site: str

    @property
    def province(self) -> str:
        return province_of(self.site)

    def __str__(self) -> str:
        return f"{self.kind} {write_site(self.site)}"


class Province(NamedTuple):
    title: str
    also: tuple[str, ...]
    """Other ways to write its name."""
    terrain: str
    is_centre: bool
    home: str | None
    armies: tuple[str, ...]
    """The provinces that an army can move to."""
    fleets: tuple[tuple[str, tuple[str, ...]], ...]
    """Each site where a fleet can stand here, with the provinces that it can move to."""
    points: tuple[Point, ...]
    """Where it is drawn. Its unit stands on the first point."""
    formerly: tuple[str, ...]


class Power(NamedTuple):
    title: str
    adjective: str
    colour: str
    also: tuple[str, ...] = ()
    """Other ways to write its name."""

    def spellings(self, name: str) -> tuple[str, ...]:
        return name, self.title, self.adjective, *self.also


@dataclass(frozen=True)
class Map:
    provinces: Mapping[str, Province]
    powers: Mapping[str, Power]

    @cached_property
    def moves(self) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
        """By kind of unit and by site, the sites that it can move to without a convoy."""
        provinces = self.provinces
        armies = {name: it.armies for name, it in provinces.items() if it.terrain == LAND}
        fleets = {
            site: tuple(
                other_site
                for other in others
                for other_site, ways_back in provinces[other].fleets
                if name in ways_back
            )
            for name, province in provinces.items()
            for site, others in province.fleets
        }
        return {ARMY: armies, FLEET: fleets}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """For each province, those that it shares any border with, in order of name."""
        return {
            name: tuple(sorted({*it.armies, *(other for _, way in it.fleets for other in way)}))
            for name, it in self.provinces.items()
        }

    @cached_property
    def centres(self) -> tuple[str, ...]:
        return tuple(name for name, province in self.provinces.items() if province.is_centre)

    @cached_property
    def reader(self) -> "Reader":
        from itlives.games.diplomacy.adjudicator.reading import Reader  # It imports this module.

        return Reader(self)

    def with_only(self, powers: Collection[str]) -> "Map":
        """Return the map without its other powers. Their homes become neutral centres."""
        if len(powers) == len(self.powers):
            return self
        provinces = {
            name: province if province.home in powers else province._replace(home=None)
            for name, province in self.provinces.items()
        }
        return Map(provinces, {name: self.powers[name] for name in powers})

    def sites_in(self, province: str, kind: str) -> tuple[str, ...]:
        """Return where a unit of this kind can stand in a province, if anywhere."""
        if kind == FLEET:
            return tuple(site for site, _ in self.provinces[province].fleets)
        return (province,) if self.provinces[province].terrain == LAND else ()

    def reachable_sites(self, unit: Unit, province: str) -> list[str]:
        """Return the sites in a province that a unit can move to without a convoy."""
        return [site for site in self.moves[unit.kind][unit.site] if province_of(site) == province]

    def is_sea(self, province: str) -> bool:
        return self.provinces[province].terrain == SEA

    def distances(self, starts: Iterable[str]) -> dict[str, int]:
        """Return how many borders, of any kind, lie between each province and the nearest start."""
        return count_steps(starts, self.neighbours.__getitem__)

    def title(self, site: str) -> str:
        title = self.provinces[province_of(site)].title
        return f"{title} ({COASTS[coast_of(site)]})" if "/" in site else title

    def describe(self, unit: Unit) -> str:
        """Return words such as "the French army in Paris"."""
        adjective = self.powers[unit.power].adjective
        return f"the {adjective} {NOUNS[unit.kind]} in {self.title(unit.province)}"
