"""Dividing the plane among named groups of points, so that each gets all that is nearest to it.

It builds the Delaunay triangles, one point at a time (Bowyer and Watson's method). The centres of
their circles are the corners of the regions. All tests use whole numbers, so they are exact.
"""

from collections.abc import Mapping
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import Point

Spot = tuple[float, float]
Edge = tuple[Point, Point]
Triangles = dict[Edge, Point]
"""The third corner of the triangle on the left of each edge."""

_FAR = (-9_000, -5_000), (10_000, -5_000), (500, 12_000)
"""The first triangle. Its corners are too far away to get any of the drawing."""
_STRIP = 64


class Corner(NamedTuple):
    at: Spot
    beyond: str
    """The region on the other side, from here to the next corner. It is empty outside them all."""


def outlines(owners: Mapping[Point, str]) -> dict[str, list[list[Corner]]]:
    """Return the closed outlines of each region. It may have several parts, and holes."""
    triangles = _triangulate(owners)
    found: dict[str, list[list[Corner]]] = {name: [] for name in owners.values()}
    seen = set[Edge]()
    for inside, outside in triangles:
        name, outline = owners.get(inside), []
        if not name or owners.get(outside) == name:
            continue
        while (inside, outside) not in seen:
            seen.add((inside, outside))
            third = triangles[inside, outside]
            at = _circumcentre(inside, outside, third)
            inside, outside = (third, outside) if owners.get(third) == name else (inside, third)
            outline.append(Corner(at, owners.get(outside, "")))
        if outline:
            found[name].append(outline)
    return found


def _triangulate(owners: Mapping[Point, str]) -> Triangles:
    a, b, c = _FAR
    triangles: Triangles = {(a, b): c, (b, c): a, (c, a): b}
    for point in sorted(owners, key=_back_and_forth):
        a, b = _locate(triangles, a, b, point)
        c = _remove(triangles, a, b)
        rim = [(a, b), (b, c), (c, a)]
        while rim:
            a, b = rim.pop()
            if (third := triangles.get((b, a))) and _is_in_circle(b, a, third, point):
                _remove(triangles, b, a)
                rim += (a, third), (third, b)
            else:
                triangles[a, b], triangles[b, point], triangles[point, a] = point, a, b
    return triangles


def _back_and_forth(point: Point) -> tuple[int, int, int]:
    """Return a sort key that puts each point near the last, so its triangle is soon found."""
    strip = point[1] // _STRIP
    return strip, -point[0] if strip % 2 else point[0], point[1]


def _locate(triangles: Triangles, a: Point, b: Point, point: Point) -> Edge:
    """Walk from an edge's triangle to the one that holds the point."""
    x, y = point
    while True:
        c = triangles[a, b]
        for start, end in ((a, b), (b, c), (c, a)):
            if (end[0] - start[0]) * (y - start[1]) < (end[1] - start[1]) * (x - start[0]):
                a, b = end, start
                break
        else:
            return a, b


def _remove(triangles: Triangles, a: Point, b: Point) -> Point:
    c = triangles.pop((a, b))
    del triangles[b, c], triangles[c, a]
    return c


def _is_in_circle(a: Point, b: Point, c: Point, point: Point) -> bool:
    x, y = point
    ax, ay, bx, by, cx, cy = a[0] - x, a[1] - y, b[0] - x, b[1] - y, c[0] - x, c[1] - y
    return (
        (ax * ax + ay * ay) * (bx * cy - cx * by)
        + (bx * bx + by * by) * (cx * ay - ax * cy)
        + (cx * cx + cy * cy) * (ax * by - bx * ay)
    ) > 0


def _circumcentre(a: Point, b: Point, c: Point) -> Spot:
    """Return the centre of their circle. It divides only once, so their order can't matter."""
    x, y = a
    bx, by, cx, cy = b[0] - x, b[1] - y, c[0] - x, c[1] - y
    to_b, to_c, scale = bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)
    return (x * scale + cy * to_b - by * to_c) / scale, (y * scale + bx * to_c - cx * to_b) / scale
