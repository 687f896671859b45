"""How much work each Move on a menu may take.

Every account has a menu, and a menu's work grows with the table. So that the two don't make a
square, the menus share a fixed amount between them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.offers import LONG, Choice
from itlives.prospects import options
from itlives.prospects.options import Given

_FEWEST_CHOICES = 12
_CHOICES_IN_ALL = 2_400
_MOST_FALLS = 100
_PIECES_IN_ALL = 750_000  # A fall copies every piece on the table.
_PIECES_FOR_ONE_FALL = 1_500_000


class Budget(NamedTuple):
    choices: int | None
    """How many of a long list are kept, unless all are."""
    falls: int

    @classmethod
    def at(cls, ledger: Ledger) -> "Budget":
        accounts = len(ledger.accounts)
        pieces = count_pieces(ledger)
        falls = min(_PIECES_IN_ALL // (accounts * pieces), _MOST_FALLS)
        # The first fall shows a Move's dangers, so it is the last thing to be given up.
        falls = falls or int(accounts * pieces <= _PIECES_FOR_ONE_FALL)
        return cls(max(_FEWEST_CHOICES, min(_CHOICES_IN_ALL // accounts, LONG)), falls)

    def shortlist(self, found: Sequence[Choice]) -> Sequence[Choice]:
        return found[: self.choices] if len(found) > LONG else found

    def completions(self, ledger: Ledger, given: Given, keys: Sequence[str]) -> Iterator[Given]:
        """As `options.completions`, from each key's shortlist."""
        if not keys:
            yield given
            return
        key, *others = keys
        found = options.choices(ledger, given, key) or [Choice(options.STAND_INS[0])]
        for choice in self.shortlist(found):
            yield from self.completions(
                ledger, {**choice.fills, **given, key: choice.value}, others
            )


def count_pieces(ledger: Ledger) -> int:
    """A measure of what copying the ledger costs."""
    return len(ledger.slab) + _pieces([game.view() for game in ledger.games.values()])


def _pieces(view: object) -> int:
    """The records in a game's state, such as its players and their parts."""
    if isinstance(view, dict):
        return 1 + sum(map(_pieces, view.values()))
    return sum(map(_pieces, view)) if isinstance(view, list) else 0
