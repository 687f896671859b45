"""The models of Diplomacy's own articles."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from itlives.games.diplomacy.adjudicator.map import COASTS, IMPASSABLE, LAND, SEA, Point
from itlives.rules import fields
from itlives.rules.fields import Flag, FromText, Name, Series, Text, Word, one_of
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import articles
from itlives.rules.words import quoted

MAP_SIZE = 1_000
"""The width and the height of the drawing."""
MAX_POINTS = 24
COLOURS = ("red", "navy", "sky", "brown", "green", "purple", "yellow", "orange", "pink", "grey")


def _read_points(value: object) -> tuple[Point, ...]:
    points = []
    for item in fields.split_at_commas(value):
        match = re.fullmatch("([0-9]{1,4}) +([0-9]{1,4})", fields.text(item))
        if not match or max(int(match[1]), int(match[2])) > MAP_SIZE:
            fix = f'Write how far across and down it is, from 0 to {MAP_SIZE}, as in "305 610".'
            raise Refusal("bad-value", f"{quoted(str(item))} is not a point. {fix}")
        points.append((int(match[1]), int(match[2])))
    if not 0 < len(points) <= MAX_POINTS:
        raise Refusal("bad-value", f"It has {len(points)} points. Give it 1 to {MAX_POINTS}.")
    return tuple(points)


class ProvinceArticle(Model):
    """One space on the map. Both provinces must name each border."""

    hints: ClassVar = {
        **dict.fromkeys(("neighbours", "borders"), 'List its borders under "armies" and "fleets".'),
        "center": 'Write "centre".',
    }

    title: Name
    text: Text | None = None
    also: Series[Name] = ()
    """Other ways to write its name in orders."""
    is_: Annotated[str, one_of(LAND, SEA, IMPASSABLE)] = LAND
    centre: Flag = False
    home: Word | None = None
    """The power that can build here, and owns it when a game begins."""
    armies: Series[Word] = ()
    """The provinces that an army can move to."""
    fleets: Series[Word] = ()
    """The provinces that a fleet can move to."""
    coasts: dict[Annotated[str, one_of(*COASTS)], Series[Word]] = Field({})
    """In place of `fleets`, where a fleet can move to from each of several coasts."""
    at: Annotated[tuple[Point, ...], FromText(_read_points)] = Field(
        description='where it is drawn: how far across and down, such as "305 610"'
    )
    """It is drawn as all that is nearer to these points than to another province's."""
    formerly: Series[Word] = ()
    """The provinces whose units and owner it takes, if they can't stay where they were."""


class PowerArticle(Model):
    """One side in the game."""

    title: Name
    text: Text | None = None
    also: Series[Name] = ()
    """Other ways to write its name."""
    adjective: Name = Field(description="the word for its units, such as French")
    color: Annotated[str, one_of(*COLOURS)] = Field(description="its colour, such as orange")
    units: Series[Name] = Field(description='its first units, such as "[A par, F bre]"')


KINDS: Mapping[str, type[Model]] = {
    **articles.KINDS,
    "power": PowerArticle,
    "province": ProvinceArticle,
}

BUILT_IN_RULES: Mapping[str, type[articles.Rule]] = {
    "game": articles.About,
    **dict.fromkeys(("movement", "retreats", "builds", "redrawing"), articles.Rule),
}
