"""Counting the work that Moves take, without a clock, so that the check can put a limit on it.

The rules call `spend` wherever their cost depends on what players wrote. It does nothing unless a
meter is running, and none runs in a replay.

A unit is at most about 0.3 microseconds of replay, 20 bytes of memory or 1.5 bytes of the site.
`make benchmark OPTIONS="--only requests"` tests the prices against that.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

# Playing.
EFFECT = 10
MEMBER = 4
"""Looking at one player, part or piece among many."""

# Reading and checking rules.
KEY = 40
FORMULA_CHARACTER = 12
CHECKED_PART = 20
"""Checking an effect, a formula or a name before it ever plays."""
ARTICLE = 60
"""Going through one article of a rulebook that is being changed."""

# What the log and the site keep.
EVENT = 150
DIE = 150
BYTE = 4
USUAL_EVENT = 500
"""An event with its text and its die, for an estimate that is made before it plays."""

_ESCAPED = re.compile(r"""[&<>"'\\\n]""")


class ExhaustedError(Exception):
    """The meter has exceeded its limit."""


class Meter:
    def __init__(self, limit: int | None) -> None:
        self.limit = limit
        self.spent = 0


_running: ContextVar[Meter | None] = ContextVar("meter", default=None)


def spend(units: int) -> None:
    if meter := _running.get():
        meter.spent += units
        if meter.limit is not None and meter.spent > meter.limit:
            raise ExhaustedError


@contextmanager
def uncharged() -> Iterator[None]:
    """For work that happens once, which no request should pay for."""
    with metered():
        yield


@contextmanager
def metered(limit: int | None = None) -> Iterator[Meter]:
    """Count the work done inside. A meter that was already running is not charged for it."""
    meter = Meter(limit)
    token = _running.set(meter)
    try:
        yield meter
    finally:
        _running.reset(token)


def formula_cost(tokens: int, names: int, divisions: int) -> int:
    """Working one out. After a division the sums are of fractions, which grow with each step."""
    return 2 + 3 * names + tokens * (6 + tokens // 16 if divisions else 1)


def comparison_cost(word: str, other: str) -> int:
    """Finding how alike two words are, to suggest a spelling."""
    return 30 + len(word) * len(other) // 2


def size(value: object) -> int:
    """Roughly the bytes that plain data takes on a page, where some signs must be escaped."""
    if isinstance(value, str):
        return len(value.encode(errors="replace")) + 4 * len(_ESCAPED.findall(value))
    if isinstance(value, Mapping):
        return sum(4 + size(each) for each in value.values())
    if isinstance(value, Sequence):
        return sum(4 + size(each) for each in value)
    return 4
