"""Counting the work that Moves take, so that the check can limit it without using a clock.

The rules call `spend` wherever their cost depends on what players wrote. It does nothing unless a
meter is running, and no meter runs during a replay.

One unit is at most about 0.3 microseconds of replay, 20 bytes of memory or 1.5 bytes of the site.
`make benchmark OPTIONS="--only requests"` compares the prices below with those figures.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

# The prices of playing.
EFFECT = 10
MEMBER = 4
"""The price of looking at one player, part or piece in a group."""

# The prices of reading and checking rules.
KEY = 40
FORMULA_CHARACTER = 12
CHECKED_PART = 20
"""The price of type checking one effect, formula or name."""
ARTICLE = 60
"""The price of looking through one article when a rulebook changes."""

# The prices of what the log and the site store.
EVENT = 150
DIE = 150
BYTE = 4
USUAL_EVENT = 500
"""The price that is assumed for an event, with its text and its die, before the Move plays."""

_ESCAPED = re.compile(r"""[&<>"'\\\n]""")


class ExhaustedError(Exception):
    """The meter has exceeded its limit."""


class WorkMeter:
    """The units spent so far. Going over `limit` raises `ExhaustedError`."""

    def __init__(self, limit: int | None) -> None:
        self.limit = limit
        self.spent = 0


_current_meter: ContextVar[WorkMeter | None] = ContextVar("meter", default=None)


def spend(units: int) -> None:
    """Charge units to the running meter, if there is one."""
    if meter := _current_meter.get():
        meter.spent += units
        if meter.limit is not None and meter.spent > meter.limit:
            raise ExhaustedError


def is_metered() -> bool:
    return _current_meter.get() is not None


@contextmanager
def uncharged() -> Iterator[None]:
    """Charge nothing inside this block. Use it for one-time work that no request should pay for."""
    with metered():
        yield


@contextmanager
def metered(limit: int | None = None) -> Iterator[WorkMeter]:
    """Count the work done inside this block. An outer meter is not charged for it."""
    meter = WorkMeter(limit)
    token = _current_meter.set(meter)
    try:
        yield meter
    finally:
        _current_meter.reset(token)


def formula_cost(tokens: int, names: int, divisions: int) -> int:
    """Return the price of evaluating a formula. Division makes fractions, which keep growing."""
    return 2 + 3 * names + tokens * (6 + tokens // 16 if divisions else 1)


def comparison_cost(word: str, other: str) -> int:
    """Return the price of comparing two words to suggest a spelling."""
    return 30 + len(word) * len(other) // 2


def size(value: object) -> int:
    """Estimate the bytes that plain data takes on a page, where some characters are escaped."""
    if isinstance(value, str):
        return len(value.encode(errors="replace")) + 4 * len(_ESCAPED.findall(value))
    if isinstance(value, Mapping):
        return sum(4 + size(item) for item in value.values())
    if isinstance(value, Sequence):
        return sum(4 + size(item) for item in value)
    return 4
