"""Statistics of a sample, with 95% confidence intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    """An estimate, and the two ends of its confidence interval."""

    value: float
    low: float
    high: float


def share(sample: Sequence[float]) -> Interval:
    """Return the mean of a sample of zeros and ones, with its Wilson score interval.

    Values between 0 and 1, such as shared wins, are allowed. They make it a little too wide.
    """
    size, mean = len(sample), fmean(sample)
    centre = (mean + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    margin = _Z * math.sqrt(mean * (1 - mean) / size + (_Z / (2 * size)) ** 2) / (1 + _Z**2 / size)
    return Interval(mean, max(0, min(mean, centre - margin)), min(1, max(mean, centre + margin)))


def difference(before: Sequence[float], after: Sequence[float]) -> Interval:
    """Return the change in a share between paired samples, with Bonett and Price's interval.

    Their method adds one gain and one loss, so even identical samples leave some uncertainty.
    """
    gains = [new - old for old, new in zip(before, after, strict=True)]
    padded = [*gains, 1, -1]
    centre = fmean(padded)
    margin = _Z * math.sqrt(fmean((gain - centre) ** 2 for gain in padded) / len(padded))
    return Interval(fmean(gains), max(-1, centre - margin), min(1, centre + margin))


def quantile(sample: Sequence[float], fraction: float) -> float:
    """Return the smallest value that has at least `fraction` of the sample at or below it."""
    return sorted(sample)[max(0, math.ceil(fraction * len(sample)) - 1)]


def median(sample: Sequence[float]) -> Interval:
    """Return the median of a sample that has no negative values.

    The interval comes from ranks, so it is valid for any distribution and for infinite values.
    """
    ordered, size = [0, *sorted(sample), math.inf], len(sample)
    rank = max(0, math.floor((size + 1 - _Z * math.sqrt(size)) / 2))
    return Interval(quantile(sample, 0.5), ordered[rank], ordered[size + 1 - rank])
