"""Which wins count, so that a friend who loses on purpose is no faster way up the ladder.

No rule can tell a thrown duel from a badly played one. So these limit what one opponent can give.
"""

from collections.abc import Mapping
from typing import NamedTuple

from itlives.games.sourcery.duel.state import Duel, Ending
from itlives.language.words import counted


class WinRule(NamedTuple):
    turn: int
    """A resignation or a claim counts from this turn on."""
    ndays: int
    """One win between the same two players counts in each period of so many Ndays."""
    lead: int
    """How many more counted wins a player can have over an opponent than the opponent has."""


class Rivalry(NamedTuple):
    """The counted wins between two logins. It stays when either leaves the tournament."""

    lead: int
    """Of the login that sorts first."""
    nday: int
    """Of the last one."""


Rivalries = Mapping[tuple[str, ...], Rivalry]


def why_uncounted(
    rule: WinRule, rivalries: Rivalries, duel: Duel, ending: Ending, winner: str
) -> str | None:
    """The reason, or None if the win brings a sublevel and a card."""
    if ending.how != "life" and duel.turn < rule.turn:
        return f"it ended before turn {rule.turn}"
    pair, sign = _pair(duel, winner)
    if (last := rivalries.get(pair)) is None:
        return None
    if sign * last.lead >= rule.lead:
        return f"they already lead {duel.opponent(winner)} by {counted(rule.lead, 'win')}"
    next_period = (last.nday // rule.ndays + 1) * rule.ndays
    if ending.nday < next_period:
        return f"no other win between these two counts before Nday {next_period}"
    return None


def with_win(rivalries: Rivalries, duel: Duel, winner: str, nday: int) -> Rivalries:
    pair, sign = _pair(duel, winner)
    lead = rivalries[pair].lead if pair in rivalries else 0
    return {**rivalries, pair: Rivalry(lead + sign, nday)}


def _pair(duel: Duel, winner: str) -> tuple[tuple[str, ...], int]:
    pair = tuple(sorted(duel.players))
    return pair, 1 if winner == pair[0] else -1
