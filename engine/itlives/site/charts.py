"""The geometry of a line chart, in a box of 100 by 100. Its labels are HTML, and never shrink."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

Point = tuple[int, int]

_POINTS = 60
_STEPS = 4


class Line(NamedTuple):
    label: str
    points: Sequence[Point]
    path: str
    dots: str
    """Strokes of no length, which stay round however the box is stretched."""


class Plot(NamedTuple):
    lines: Sequence[Line]
    levels: Sequence[int]
    """From the top down, evenly spaced."""
    first: int
    last: int


def plot(series: Mapping[str, Sequence[Point]], span: Sequence[int] = ()) -> Plot:
    """There must be a point. A long line keeps its ends, and points evenly between them."""
    kept = {label: _thinned(points) for label, points in series.items() if points}
    xs, ys = zip(*(point for points in kept.values() for point in points), strict=True)
    first, last = min([*xs, *span]), max([*xs, *span])
    levels = _levels(min(0, *ys), max(1, *ys))

    def place(x: int, y: int) -> str:
        across = 100 * (x - first) / (last - first) if last > first else 50
        return f"{across:.1f} {100 * (levels[0] - y) / (levels[0] - levels[-1]):.1f}"

    lines = []
    for label, points in kept.items():
        places = [place(*point) for point in points]
        dotted = places if len(places) <= _POINTS // 4 else places[-1:]
        lines.append(Line(label, points, f"M{'L'.join(places)}", f"M{'h0M'.join(dotted)}h0"))
    return Plot(lines, levels, first, last)


def _thinned(points: Sequence[Point]) -> Sequence[Point]:
    if len(points) <= _POINTS:
        return points
    return [points[place * (len(points) - 1) // (_POINTS - 1)] for place in range(_POINTS)]


def _levels(least: int, most: int) -> list[int]:
    sizes = (10**power * tenths // 10 for power in count() for tenths in (10, 20, 25, 50))
    step: int = next(size for size in sizes if size * _STEPS >= most - least)
    return list(range(-(-most // step) * step, least - step, -step))
