"""The names that Diplomacy adds to formulas, each with its words and its value."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.diplomacy.adjudicator.builds import count_adjustments
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.games.diplomacy.adjudicator.retreats import count_retreats
from itlives.rules.names import NUMBER, TRUTH, Kind

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


class Count(NamedTuple):
    words: str
    value: Callable[[Position, str], int]


POWER_COUNTS = {
    "centres": Count(
        "the number of centres that {who} owns", lambda it, power: it.centre_counts[power]
    ),
    "units": Count("the number of {whose} units", lambda it, power: it.unit_counts[power]),
    "retreats": Count("the number of {whose} units that can retreat", count_retreats),
    "adjustments": Count(
        "the number of units that {who} can build or must choose to disband", count_adjustments
    ),
}
"""The numbers that each player has. They are 0 for a player who has no power yet."""

PROVINCE_TESTS: dict[str, Callable[[Position, str], str | None]] = {
    "owns": lambda it, province: it.owners.get(province),
    "occupies": lambda it, province: unit.power if (unit := it.units.get(province)) else None,
}
"""`owns(mun)` is 1 for the power that the function returns, and 0 for the others."""


class Fact(NamedTuple):
    kind: Kind
    words: str
    value: Callable[[Diplomacy], Any]


GAME_FACTS = {
    "year": Fact(NUMBER, "the year", lambda game: game.year),
    "seats": Fact(NUMBER, "the number of powers", lambda game: len(game.map.powers)),
    "supply": Fact(NUMBER, "the number of centres on the map", lambda game: len(game.map.centres)),
    "stalled": Fact(
        NUMBER,
        "the number of years in a row in which no centre changed hands",
        lambda it: it.stalled_years,
    ),
    "opened": Fact(
        TRUTH,
        "the phase is one that the Scribe has opened",
        lambda game: bool(game.world.sealing and game.world.sealing.opened_under),
    ),
}
