"""Compares the dice that were cast with what fair dice would give."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from itlives.ledger.entry import Entry

_MIN_DICE = 30  # With fewer, their sum is not close to a normal distribution.
_MIN_EXPECTED_PER_FACE = 5  # The usual condition for Pearson's test.

DiceCounts = Mapping[tuple[int, int], int]
"""How many times each `(sides, value)` was cast."""


class FaceCounts(NamedTuple):
    """How often each face of one kind of die came up."""

    counts: list[int]
    p_value: float | None
    """The chance that fair dice are at least this uneven, or None if there are too few dice."""

    @property
    def expected(self) -> float:
        return sum(self.counts) / len(self.counts)


class AverageRoll(NamedTuple):
    """How high some dice were. The page calls this their height."""

    dice: int
    mean: float
    """This is 0 if every die showed a one, and 1 if every die showed its top face."""
    p_value: float | None
    """The chance that fair dice are at least this far from 0.5, or None if there are too few."""


def count_by_player(entries: Iterable[Entry]) -> dict[str, Counter[tuple[int, int]]]:
    """Count the dice that each player's Moves cast. A die with one side is left out."""
    counts = defaultdict[str, Counter[tuple[int, int]]](Counter)
    for entry in entries:
        for die in entry.dice:
            if die.sides > 1:
                counts[entry.player or ""][die.sides, die.value] += 1
    return dict(sorted(counts.items()))


def group_by_sides(dice: DiceCounts) -> dict[int, DiceCounts]:
    """Group the dice by their number of sides, with the most common kind first."""
    groups = defaultdict[int, Counter[tuple[int, int]]](Counter)
    for (sides, value), times in dice.items():
        groups[sides][sides, value] = times
    order = sorted(groups, key=lambda sides: (-groups[sides].total(), sides))
    return {sides: groups[sides] for sides in order}


def face_counts(sides: int, dice: DiceCounts) -> FaceCounts:
    """Count each face of the dice with this many sides, and apply Pearson's chi-squared test."""
    faces = FaceCounts([dice.get((sides, value), 0) for value in range(1, sides + 1)], None)
    if faces.expected < _MIN_EXPECTED_PER_FACE:
        return faces
    squares = math.fsum((count - faces.expected) ** 2 for count in faces.counts)
    return faces._replace(p_value=chi_squared_tail(squares / faces.expected, sides - 1))


def average_roll(dice: DiceCounts) -> AverageRoll:
    """Scale each die to run from 0 to 1, and test their mean against the normal distribution."""
    count, items = sum(dice.values()), dice.items()
    total = math.fsum(times * (value - 1) / (sides - 1) for (sides, value), times in items)
    variance = math.fsum(times * (sides + 1) / (12 * (sides - 1)) for (sides, _), times in items)
    p_value = math.erfc(abs(total - count / 2) / math.sqrt(2 * variance))
    return AverageRoll(count, total / count, p_value if count >= _MIN_DICE else None)


def chi_squared_tail(value: float, degrees: int) -> float:
    """Return the chance that a chi-squared variable is at least `value`.

    This is the closed form for a whole number of degrees of freedom: one term for every two.
    """
    half = value / 2
    if half == 0:
        return 1
    powers = (degree / 2 for degree in range(degrees % 2, degrees, 2))
    terms = (math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in powers)
    return min(1, math.fsum(terms) + (math.erfc(math.sqrt(half)) if degrees % 2 else 0))
