"""The geometry of a line chart, in a box of 100 by 100.

The `chart` macro draws it. Its labels are HTML, so they keep their size when the box is stretched.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

Point = tuple[int, int]

_MAX_POINTS = 60
_MAX_DOTS = 15  # A line with more points has a dot only at its end.
_GRID_STEPS = 4


class Line(NamedTuple):
    label: str
    points: Sequence[Point]
    path: str
    """The line, as SVG path data."""
    dots: str
    """SVG path data for strokes of zero length, which stay round when the box is stretched."""


class Plot(NamedTuple):
    lines: Sequence[Line]
    levels: Sequence[int]
    """The y value of each grid line, evenly spaced, from the top down."""
    first_x: int
    last_x: int


def plot(series: Mapping[str, Sequence[Point]], span: Sequence[int] = ()) -> Plot:
    """Lay out a line for each series. There must be at least one point.

    The x axis covers all the points, and also the values in `span`.
    """
    sampled = {label: _sample(points) for label, points in series.items() if points}
    xs, ys = zip(*(point for points in sampled.values() for point in points), strict=True)
    first_x, last_x = min([*xs, *span]), max([*xs, *span])
    levels = _grid_levels(min(0, *ys), max(1, *ys))

    def position(x: int, y: int) -> str:
        across = 100 * (x - first_x) / (last_x - first_x) if last_x > first_x else 50
        down = 100 * (levels[0] - y) / (levels[0] - levels[-1])
        return f"{round(across, 1):g} {round(down, 1):g}"

    lines = []
    for label, points in sampled.items():
        positions = [position(*point) for point in points]
        dots = positions if len(positions) <= _MAX_DOTS else positions[-1:]
        lines.append(Line(label, points, f"M{'L'.join(positions)}", f"M{'h0M'.join(dots)}h0"))
    return Plot(lines, levels, first_x, last_x)


def _sample(points: Sequence[Point]) -> Sequence[Point]:
    """Reduce a long line to its two ends and evenly spaced points between them."""
    if len(points) <= _MAX_POINTS:
        return points
    return [points[index * (len(points) - 1) // (_MAX_POINTS - 1)] for index in range(_MAX_POINTS)]


def _grid_levels(lowest: int, highest: int) -> list[int]:
    round_steps = (10**power * tenths // 10 for power in count() for tenths in (10, 20, 25, 50))
    step: int = next(step for step in round_steps if step * _GRID_STEPS >= highest - lowest)
    top = -(-highest // step) * step  # Round up to a multiple of the step.
    return list(range(top, lowest - step, -step))
