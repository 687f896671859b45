"""What a Subgame offers, and tells, someone who is writing a Move."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple


class Choice(NamedTuple):
    """Something that a key of a Move could be."""

    value: str
    label: str = ""
    shown: str = ""
    """Both in one, for a narrow list in which the value would say little."""
    fills: Mapping[str, str] = {}
    """What other keys then most likely are, such as a listing's price or a part's owner."""


LONG = 40
"""A longer list of choices is cut short, so a game puts the likeliest of such a list first."""


class Preset(NamedTuple):
    """Ready-made keys for a Move."""

    name: str
    summary: str
    keys: Mapping[str, str]


class Caution(NamedTuple):
    """What the sender of a legal Move may not have meant."""

    code: str
    text: str


class Glance(NamedTuple):
    """The exact odds of a Move's first dice, for where playing every fall would take too long."""

    chances: Sequence[tuple[str, Fraction]]
    falls: int
    """About how many ways they can fall."""


class Meter(NamedTuple):
    """A number of a player's that their Moves use up or run up."""

    name: str
    """As events have it, under `attribute`."""
    title: str
    value: int
    least: int
    fatal: int | None = None
    """The level that loses them the game."""


class Composer(NamedTuple):
    """A Subgame's own way to write Moves, at the top of one player's Play page."""

    template: str
    """It is given `composer`, and brings its own script and styles."""
    context: Any
    places: Sequence[str] = ()
    """One for each decision that is awaited. An unsent Move for any other is dropped."""
