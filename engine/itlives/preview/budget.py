"""Limits the work that goes into each Move on a Play page's menu.

Every account has a menu, and one menu takes longer as the game gets larger. To keep the total from
growing with the square of the number of players, all menus share one fixed amount of work.
"""

from typing import NamedTuple, Self

from itlives.games.base.previewer import MAX_CHOICES
from itlives.ledger.state import Ledger

_MIN_CHOICES = 12
_CHOICES_FOR_ALL_MENUS = 2_400
_MAX_DICE_OUTCOMES = 100

# Trying a dice outcome copies the ledger. These limit the records copied for one Move on all menus.
_COPY_LIMIT = 750_000
_COPY_LIMIT_FOR_FIRST_OUTCOME = 1_500_000


class Budget(NamedTuple):
    """The limits for one Move on one menu."""

    choices: int | None
    """How many choices to keep from a long list. None keeps them all."""
    dice_outcomes: int
    """How many dice outcomes to try, over all choices of the Move's keys."""

    @classmethod
    def for_ledger(cls, ledger: Ledger) -> Self:
        accounts = len(ledger.accounts)
        copied_per_outcome = accounts * count_records(ledger)
        outcomes = min(_COPY_LIMIT // copied_per_outcome, _MAX_DICE_OUTCOMES)
        # One outcome is enough to show a Move's warnings, so it has a higher limit.
        if outcomes == 0 and copied_per_outcome <= _COPY_LIMIT_FOR_FIRST_OUTCOME:
            outcomes = 1
        choices = max(_MIN_CHOICES, min(_CHOICES_FOR_ALL_MENUS // accounts, MAX_CHOICES))
        return cls(choices, outcomes)


def count_records(ledger: Ledger) -> int:
    """Count the Changes, players, parts and so on, to estimate the cost of copying the ledger."""
    return len(ledger.slab) + _count_dicts([game.view() for game in ledger.games.values()])


def _count_dicts(data: object) -> int:
    if isinstance(data, dict):
        return bool(data) + sum(map(_count_dicts, data.values()))
    return sum(map(_count_dicts, data)) if isinstance(data, list) else 0
