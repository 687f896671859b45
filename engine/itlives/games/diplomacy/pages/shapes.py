"""The shape of each province, and which provinces touch."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise
from math import cos, dist, sin, tau
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import LAND, Map, Point
from itlives.games.diplomacy.pages import voronoi
from itlives.games.diplomacy.pages.voronoi import Corner, Spot
from itlives.games.diplomacy.rulebook.articles import MAP_SIZE

Polyline = Sequence[Spot]

_ISLAND_RADII = (42, 28)
"""An island is as large as it has room to be."""
_ISLAND_SHORE = (0.95, 0.7, 0.9, 0.75, 0.85, 0.95, 0.8, 1, 0.95, 0.7)
"""How far out each corner of an island is, as a share of its radius."""
_CLEARANCE = 20
"""The room that an island leaves for another province's unit."""


class Island(NamedTuple):
    """A province that is drawn on top of a sea, so that it can't fill the sea or divide it."""

    middle: Point
    radius: int

    def outline(self, owners: Mapping[Point, str]) -> list[Corner]:
        (x, y), step = self.middle, tau / len(_ISLAND_SHORE)
        shore = [
            (x + self.radius * share * cos(step * side), y + self.radius * share * sin(step * side))
            for side, share in enumerate(_ISLAND_SHORE)
        ]
        return [
            Corner(start, owners[min(owners, key=partial(dist, between(start, end)))])
            for start, end in pairwise([*shore, shore[0]])
        ]

    def hides(self, line: Polyline) -> bool:
        return all(dist(at, self.middle) < self.radius for at in line)


class Shapes:
    def __init__(self, map_: Map) -> None:
        islands = _islands(map_)
        owners = {
            point: name
            for name, province in map_.provinces.items()
            if name not in islands
            for point in province.points
        }
        self.outlines = {
            name: [clipped for outline in outlines if (clipped := _clip(outline))]
            for name, outlines in voronoi.outlines(owners).items()
        }
        contacts = defaultdict[tuple[str, str], list[Polyline]](list)
        for name, outlines in self.outlines.items():
            for other, line in (each for outline in outlines for each in _stretches(outline)):
                if (
                    other
                    and length(line) > 0
                    and not any(it.hides(line) for it in islands.values())
                ):
                    contacts[name, other].append(line)
        for name, island in islands.items():
            self.outlines[name] = [_clip(island.outline(owners))]
            for sea, line in _stretches(self.outlines[name][0]):
                if sea:
                    contacts[name, sea].append(line)
                    contacts[sea, name].append(line)
        self.contacts: Mapping[tuple[str, str], Sequence[Polyline]] = dict(contacts)
        """The lines along which two provinces touch. Each pair is here both ways round."""

    def path(self, name: str) -> str:
        """Return a province as SVG path data."""
        return "".join(
            path([line for _, line in _stretches(outline)]) + "z" for outline in self.outlines[name]
        )

    def crossings(self, name: str, y: float) -> list[float]:
        """Return where a level line enters and leaves a province, from left to right."""
        return sorted(
            x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for outline in self.outlines[name]
            for ((x1, y1), _), ((x2, y2), _) in pairwise([*outline, outline[0]])
            if (y1 > y) != (y2 > y)
        )


def length(line: Polyline) -> float:
    return sum(map(dist, line, line[1:]))


def between(start: Spot, end: Spot, share: float = 0.5) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def path(lines: Sequence[Polyline]) -> str:
    """Join lines end to end as SVG path data, with the corners inside each line rounded."""
    x, y = map(round, lines[0][0])
    parts = [f"M{x} {y}"]
    for line in lines:
        # Halving a sum gives the same point from both sides of a border, so no gap shows.
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(line)]
        if line[0] == line[-1] and len(lines) == 1:  # An island has no corner at all.
            x, y = map(round, middles[-1])
            parts, steps = [f"M{x} {y}"], list[Polyline](zip(line, middles, strict=False))
        elif len(line) > 2:
            steps = [*zip(line[1:-1], [*middles[1:-1], line[-1]], strict=True)]
        else:
            steps = [line[1:]]
        for step in steps:
            numbers = " ".join(f"{round(to_x) - x} {round(to_y) - y}" for to_x, to_y in step)
            parts.append(f"{'q' if step[1:] else 'l'}{numbers}")
            x, y = map(round, step[-1])
    return "".join(parts).replace(" -", "-")


def _islands(map_: Map) -> dict[str, Island]:
    """Find the provinces of one point that no army can walk to, and that lie in open water."""
    provinces, found = map_.provinces, dict[str, Island]()
    lone = {
        name: it.points[0]
        for name, it in provinces.items()
        if it.terrain == LAND and not it.armies and not it.points[1:]
    }
    owners = {at: name for name, it in provinces.items() if name not in lone for at in it.points}
    if not owners:
        return {}
    for name, middle in lone.items():
        gaps = {
            other: dist(middle, it.points[0]) for other, it in provinces.items() if other != name
        }
        room = min(gap / 2 if other in lone else gap - _CLEARANCE for other, gap in gaps.items())
        for island in (Island(middle, radius) for radius in _ISLAND_RADII if radius <= room):
            if all(map_.is_sea(corner.beyond) for corner in island.outline(owners)):
                found[name] = island
                break
    return found


def _clip(outline: list[Corner]) -> list[Corner]:
    """Cut off what is outside the drawing, one side at a time."""
    for axis, limit, sign in ((0, 0, 1), (1, 0, 1), (0, MAP_SIZE, -1), (1, MAP_SIZE, -1)):
        if all(sign * (corner.at[axis] - limit) >= 0 for corner in outline):
            continue
        kept = []
        for corner, following in pairwise([*outline, outline[0]]):
            here, there = (sign * (it.at[axis] - limit) for it in (corner, following))
            if here >= 0:
                kept.append(corner)
            if (here >= 0) != (there >= 0):
                at = between(corner.at, following.at, here / (here - there))
                kept.append(Corner(at, "" if here >= 0 else corner.beyond))
        outline = kept
    return outline


def _stretches(outline: list[Corner]) -> Iterator[tuple[str, Polyline]]:
    """Split an outline where the neighbour changes. The edge of the drawing keeps its corners."""
    changes = (at for at, it in enumerate(outline) if it.beyond != outline[at - 1].beyond)
    first = next(changes, 0)
    sides = pairwise([*outline[first:], *outline[: first + 1]])
    for other, group in groupby(sides, lambda side: side[0].beyond):
        pairs = [(start.at, end.at) for start, end in group]
        if other:
            yield other, [pairs[0][0], *(end for _, end in pairs)]
        else:
            yield from (("", pair) for pair in pairs)
