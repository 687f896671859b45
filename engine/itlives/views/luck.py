"""How the dice have fallen, against how fair ones would."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from itlives.core.entry import Entry

_ENOUGH = 30  # Dice, for their sum to be near normal.
_ENOUGH_A_FACE = 5

Falls = Mapping[tuple[int, int], int]
"""How often each value came, by sides and value."""


class Faces(NamedTuple):
    counts: list[int]
    chance: float | None
    """That fair dice fall at least as unevenly, by Pearson's test. None if there are too few."""

    @property
    def expected(self) -> float:
        return sum(self.counts) / len(self.counts)


class Height(NamedTuple):
    dice: int
    share: float
    """Their mean, from 0 for all ones to 1 for all top faces."""
    chance: float | None
    """That fair dice fall at least as far from a half. None if there are too few."""


def falls_by_player(entries: Iterable[Entry]) -> dict[str, Counter[tuple[int, int]]]:
    """A die of one side says nothing, and is left out."""
    found = defaultdict[str, Counter[tuple[int, int]]](Counter)
    for entry in entries:
        for die in entry.dice:
            if die.sides > 1:
                found[entry.player or ""][die.sides, die.value] += 1
    return dict(sorted(found.items()))


def by_sides(falls: Falls) -> dict[int, Falls]:
    """The most cast first."""
    found = defaultdict[int, Counter[tuple[int, int]]](Counter)
    for fall, times in falls.items():
        found[fall[0]][fall] = times
    return dict(sorted(found.items(), key=lambda each: (-each[1].total(), each[0])))


def faces(sides: int, falls: Falls) -> Faces:
    found = Faces([falls.get((sides, value), 0) for value in range(1, sides + 1)], None)
    if found.expected < _ENOUGH_A_FACE:
        return found
    spread = math.fsum((count - found.expected) ** 2 for count in found.counts) / found.expected
    return found._replace(chance=chi_squared_tail(spread, sides - 1))


def height(falls: Falls) -> Height:
    dice = sum(falls.values())
    total = math.fsum(times * (value - 1) / (n - 1) for (n, value), times in falls.items())
    variance = math.fsum(times * (n + 1) / (12 * (n - 1)) for (n, _), times in falls.items())
    chance = math.erfc(abs(total - dice / 2) / math.sqrt(2 * variance))
    return Height(dice, total / dice, chance if dice >= _ENOUGH else None)


def chi_squared_tail(value: float, freedom: int) -> float:
    """The closed form for whole degrees of freedom, which goes up two at a time."""
    half = value / 2
    if half == 0:
        return 1
    powers = (each / 2 for each in range(freedom % 2, freedom, 2))
    terms = (math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in powers)
    return min(1, math.fsum(terms) + (math.erfc(math.sqrt(half)) if freedom % 2 else 0))
