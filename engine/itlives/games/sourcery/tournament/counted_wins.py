"""The limits on which wins count, so that nobody climbs faster with a friend who loses on purpose.

No rule can tell a deliberate loss from bad play, so these limit what one opponent can give.
"""

from collections.abc import Mapping
from typing import NamedTuple

from itlives.games.sourcery.duel.state import Duel, Ending
from itlives.rules.words import pluralize


class Rivalry(NamedTuple):
    """The record of counted wins between two logins. It stays when either leaves the tournament."""

    lead: int
    """The wins of the login that sorts first, minus the wins of the other."""
    nday: int
    """The Nday of the last counted win."""


Rivalries = Mapping[str, Rivalry]
"""The key is the two logins in sorted order, with a space between them."""


def why_uncounted(rivalries: Rivalries, duel: Duel, ending: Ending, winner: str) -> str | None:
    """Return why a win does not count, or None if it brings a sublevel and a card."""
    if (rule := duel.rulebook.win_rule) is None:
        return None
    if ending.how != "life" and duel.turn < rule.turn:
        return f"it ended before turn {rule.turn}"
    key, sign = _key_and_sign(duel, winner)
    if (last := rivalries.get(key)) is None:
        return None
    if sign * last.lead >= rule.lead:
        return f"they already lead {duel.opponent(winner)} by {pluralize(rule.lead, 'win')}"
    next_period = (last.nday // rule.ndays + 1) * rule.ndays
    if ending.nday < next_period:
        return f"no other win between these two counts before Nday {next_period}"
    return None


def with_win(rivalries: Rivalries, duel: Duel, winner: str, nday: int) -> Rivalries:
    """Return the rivalries with one more counted win for `winner`."""
    key, sign = _key_and_sign(duel, winner)
    lead = rivalries[key].lead if key in rivalries else 0
    return {**rivalries, key: Rivalry(lead + sign, nday)}


def _key_and_sign(duel: Duel, winner: str) -> tuple[str, int]:
    """Return the players' key in `Rivalries`, and what a win by `winner` adds to the lead."""
    first, second = sorted(duel.players)
    return f"{first} {second}", 1 if winner == first else -1
