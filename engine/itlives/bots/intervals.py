"""What a sample says, with 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def share(sample: Sequence[float]) -> Interval:
    """Wilson's. For values between 0 and 1, as shared wins are, it is a little too wide."""
    size, mean = len(sample), fmean(sample)
    centre = (mean + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    reach = _Z * math.sqrt(mean * (1 - mean) / size + (_Z / (2 * size)) ** 2) / (1 + _Z**2 / size)
    return Interval(mean, max(0, min(mean, centre - reach)), min(1, max(mean, centre + reach)))


def difference(before: Sequence[float], after: Sequence[float]) -> Interval:
    """Of two shares that were measured in pairs, by Bonett and Price's adjusted interval.

    That adds one pair each way, so that a sample in which nothing differs still leaves some doubt.
    """
    gains = [new - old for old, new in zip(before, after, strict=True)]
    padded = [*gains, 1, -1]
    centre = fmean(padded)
    reach = _Z * math.sqrt(fmean((gain - centre) ** 2 for gain in padded) / len(padded))
    return Interval(fmean(gains), max(-1, centre - reach), min(1, centre + reach))


def quantile(sample: Sequence[float], part: float) -> float:
    """The least value that so large a part of the sample does not pass."""
    return sorted(sample)[max(0, math.ceil(part * len(sample)) - 1)]


def median(sample: Sequence[float]) -> Interval:
    """Between two of the values, by rank, so that it holds for any shape and for endless ones."""
    ordered, size = [0, *sorted(sample), math.inf], len(sample)
    rank = max(0, math.floor((size + 1 - _Z * math.sqrt(size)) / 2))
    return Interval(quantile(sample, 0.5), ordered[rank], ordered[size + 1 - rank])
