"""All of a map's picture that does not depend on the position. The browser runs this too.

A *contact* is an edge that two provinces share in the drawing, and a *border* is a legal move
between them. A border with no contact gets a dashed *link*. A contact with no border is drawn as a
*barrier*.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain
from math import cos, dist, sin, tau
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import (
    ARMY,
    FLEET,
    IMPASSABLE,
    Map,
    Point,
    Power,
    Province,
    coast_of,
    province_of,
)
from itlives.games.diplomacy.pages.shapes import Polyline, Shapes, between, length, path
from itlives.games.diplomacy.pages.voronoi import Spot
from itlives.games.diplomacy.rulebook.articles import MAP_SIZE

UNIT_RADIUS = 17
_CENTRE_RADIUS = 11
_LETTER_WIDTH, _LABEL_HEIGHT = 12, 18
_CLEAR_CONTACT = 6
"""A shorter contact looks like a corner, so a border there also gets a link."""
_COMPASS = {"nc": (0, -1), "sc": (0, 1), "ec": (1, 0), "wc": (-1, 0)}
_DIRECTIONS = [(sin(tau * step / 16), cos(tau * step / 16)) for step in range(16)]
_NEARBY = 150


class Box(NamedTuple):
    x: int
    y: int
    half_width: int
    half_height: int


class Drawing:
    def __init__(self, map_: Map) -> None:
        self._map, self.shapes = map_, Shapes(map_)
        passable = {name: it for name, it in map_.provinces.items() if it.terrain != IMPASSABLE}
        self.paths = {name: self.shapes.path(name) for name in map_.provinces}
        self.coasts = {
            site: self._by_coast(site, others)
            for province in passable.values()
            for site, others in province.fleets
            if coast_of(site)
        }
        self._spots = {name: it.points[0] for name, it in map_.provinces.items()} | self.coasts
        self.initials = initials(map_)

        contacts = self.shapes.contacts
        self.barriers = {
            (name, other): "".join(path([line]) for line in lines)
            for (name, other), lines in contacts.items()
            if name < other and name in passable and other in passable
            if other not in map_.neighbours[name]
        }
        """Path data for each contact that is not a border."""
        self.links = {
            (name, other): self._link(name, other)
            for name, others in map_.neighbours.items()
            for other in others
            if name < other and sum(map(length, contacts.get((name, other), ()))) < _CLEAR_CONTACT
        }
        """Path data for each border that is not a contact."""

        taken = [
            Box(*self._spots[it], UNIT_RADIUS, UNIT_RADIUS) for it in (*passable, *self.coasts)
        ]
        self.labels = {
            name: self._place(name, _LETTER_WIDTH * len(name) // 2, _LABEL_HEIGHT // 2, taken)
            for name in passable
        }
        self.centres = {
            name: self._place(name, _CENTRE_RADIUS, _CENTRE_RADIUS, taken) for name in map_.centres
        }

    def spot(self, site: str) -> Point:
        """Return where a unit stands. An impossible order may name a coast that is not there."""
        return self._spots.get(site) or self._spots[province_of(site)]

    def _by_coast(self, site: str, others: tuple[str, ...]) -> Point:
        """Return a point on the shore, near the middle and on the side in the coast's name."""
        name, (east, south) = province_of(site), _COMPASS[coast_of(site)]
        x, y = middle = self._map.provinces[name].points[0]

        def merit(at: Spot) -> float:
            away = dist(at, middle) or 1
            return ((at[0] - x) * east + (at[1] - y) * south) / away - abs(away - 45) / 100

        # Prefer a sea that touches no other coast of the province.
        ways = [way for _, way in self._map.provinces[name].fleets]
        seas = [sea for sea in others if self._map.is_sea(sea)]
        seas = [sea for sea in seas if sum(sea in way for way in ways) == 1] or seas
        lines = (line for sea in seas for line in self.shapes.contacts.get((name, sea), ()))
        shore = (at for line in lines for at in map(between, line, line[1:]))
        beside = x + 2 * UNIT_RADIUS * east, y + 2 * UNIT_RADIUS * south
        best = max(shore, key=merit, default=beside)
        return round(best[0]), round(best[1])

    def _link(self, name: str, other: str) -> str:
        """Join the nearest points of two provinces. It bends, so as not to look like an order."""
        provinces = self._map.provinces
        pairs = ((a, b) for a in provinces[name].points for b in provinces[other].points)
        start, end = min(pairs, key=lambda pair: dist(*pair))
        x, y = between(start, end)
        bend: Polyline = start, (x + (end[1] - start[1]) / 5, y - (end[0] - start[0]) / 5), end
        return path([bend])

    def _place(self, name: str, half_width: int, half_height: int, taken: list[Box]) -> Point:
        """Take room for a box near a province's unit, and inside the province if possible."""
        x, y = self._spots[name]
        nearby = [box for box in taken if abs(box.x - x) < _NEARBY and abs(box.y - y) < _NEARBY]
        crossings = cache(lambda level: self.shapes.crossings(name, level))

        def candidates() -> Iterator[Box]:
            for gap in (0, 14):
                for east, south in _DIRECTIONS:
                    reach = (UNIT_RADIUS + gap) / max(abs(east), abs(south)) ** 0.5
                    across = round(x + east * (reach + half_width))
                    down = round(y + south * (reach + half_height))
                    across = min(max(across, half_width), MAP_SIZE - half_width)
                    down = min(max(down, half_height), MAP_SIZE - half_height)
                    yield Box(across, down, half_width, half_height)

        def cost(box: Box) -> float:
            left, right, inside = box.x - half_width, box.x + half_width, 0.0
            for level in (box.y - half_height, box.y, box.y + half_height):
                edges = crossings(level)
                for start, end in zip(edges[::2], edges[1::2], strict=True):
                    inside += max(0, min(end, right) - max(start, left))
            outside = (6 * half_width - inside) * half_height
            return round(outside + 2 * sum(_overlap(box, other) for other in nearby))

        best, lowest = Box(x, y, 0, 0), float("inf")
        for box in candidates():
            if (price := cost(box)) < lowest:
                best, lowest = box, price
            if not price:
                break
        taken.append(best)
        return best.x, best.y


def drawing_of(map_: Map) -> Drawing:
    """Return a map's drawing. Equal maps share one."""
    return _drawing_of(tuple(map_.provinces.items()), tuple(map_.powers.items()))


@lru_cache(8)
def _drawing_of(
    provinces: tuple[tuple[str, Province], ...], powers: tuple[tuple[str, Power], ...]
) -> Drawing:
    return Drawing(Map(dict(provinces), dict(powers)))


def initials(map_: Map) -> Mapping[str, str]:
    """Return a different sign for each power: its initial, with one more character if needed.

    A bare "A" or "F" would read as an army or a fleet.
    """
    titles = {
        name: "".join(filter(str.isalnum, power.title)) or name
        for name, power in map_.powers.items()
    }
    firsts = [title[0].upper() for title in titles.values()]
    found: dict[str, str] = {}
    for (name, title), initial in zip(titles.items(), firsts, strict=True):
        is_clear = firsts.count(initial) == 1 and initial not in (ARMY, FLEET)
        seconds = [""] if is_clear else chain(title[1:].lower(), "1234567890")
        found[name] = next(initial + it for it in seconds if initial + it not in found.values())
    return found


def _overlap(one: Box, other: Box) -> int:
    across = one.half_width + other.half_width - abs(one.x - other.x)
    down = one.half_height + other.half_height - abs(one.y - other.y)
    return across * down if across > 0 and down > 0 else 0
