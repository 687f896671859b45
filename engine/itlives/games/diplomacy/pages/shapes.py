"""The shape of each province, and which provinces touch."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from math import cos, dist, sin, tau

from itlives.games.diplomacy.adjudicator.map import LAND, Map, Point
from itlives.games.diplomacy.pages import voronoi
from itlives.games.diplomacy.pages.voronoi import Corner, Spot
from itlives.games.diplomacy.rulebook.articles import MAP_SIZE

Line = Sequence[Spot]

_ISLAND_RADIUS = 30
_ISLAND_SIDES = 8


class Shapes:
    def __init__(self, map_: Map) -> None:
        owners = {point: name for name, it in map_.provinces.items() for point in it.points}
        self.outlines = {
            name: [clipped for outline in outlines if (clipped := _clip(outline))]
            for name, outlines in voronoi.outlines(dict(_shores(map_, owners)) | owners).items()
        }
        contacts = defaultdict[tuple[str, str], list[Line]](list)
        for name, outlines in self.outlines.items():
            for other, line in (each for outline in outlines for each in _stretches(outline)):
                if other and length(line) > 0:
                    contacts[name, other].append(line)
        self.contacts: Mapping[tuple[str, str], Sequence[Line]] = dict(contacts)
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


def length(line: Line) -> float:
    return sum(map(dist, line, line[1:]))


def between(start: Spot, end: Spot, share: float = 0.5) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def path(lines: Sequence[Line]) -> str:
    """Join lines end to end as SVG path data, with the corners inside each line rounded."""
    x, y = map(round, lines[0][0])
    parts = [f"M{x} {y}"]
    for line in lines:
        # Halving a sum gives the same point from both sides of a border, so no gap shows.
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(line)]
        if line[0] == line[-1] and len(lines) == 1:  # An island has no corner at all.
            x, y = map(round, middles[-1])
            parts, steps = [f"M{x} {y}"], list[Line](zip(line, middles, strict=False))
        elif len(line) > 2:
            steps = [*zip(line[1:-1], [*middles[1:-1], line[-1]], strict=True)]
        else:
            steps = [line[1:]]
        for step in steps:
            numbers = " ".join(f"{round(to_x) - x} {round(to_y) - y}" for to_x, to_y in step)
            parts.append(f"{'q' if step[1:] else 'l'}{numbers}")
            x, y = map(round, step[-1])
    return "".join(parts).replace(" -", "-")


def _shores(map_: Map, owners: Mapping[Point, str]) -> Iterator[tuple[Point, str]]:
    """Yield more points of sea around each island of one point, which would else fill its sea."""
    for name, province in map_.provinces.items():
        seas = map_.neighbours[name]
        if province.terrain != LAND or province.points[1:] or not all(map(map_.is_sea, seas)):
            continue
        x, y = province.points[0]
        others = [point for point, owner in owners.items() if owner != name]
        for side in range(_ISLAND_SIDES):
            angle, reach = tau * side / _ISLAND_SIDES, 2 * _ISLAND_RADIUS
            shore = round(x + reach * cos(angle)), round(y + reach * sin(angle))
            _, nearest = min((dist(point, shore), point) for point in others)
            if owners[nearest] in seas:
                yield shore, owners[nearest]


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


def _stretches(outline: list[Corner]) -> Iterator[tuple[str, Line]]:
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
