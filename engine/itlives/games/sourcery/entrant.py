"""A player in Sourcery's tournament."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from itlives.games.sourcery.compiled_fields import Compiled
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.rulebook.rulebook import Cards


class Entrant(NamedTuple):
    """A player who has entered the tournament."""

    login: str
    deck: Cards
    starter: str | None
    """The starter deck that they chose, or None if they made their own."""
    rating: int = 0
    spares: Mapping[str, int] = {}
    """The cards that they own but that are not in the deck."""
    program: tuple[Compiled[Setting], ...] = ()
    """The settings that their cards get when they are placed."""
    wins: int = 0
    draws: int = 0
    losses: int = 0
    counted: bool = False
    """Whether their latest result is a win that brought a sublevel."""

    @property
    def owned(self) -> Counter[str]:
        """All their cards: the deck and the spares."""
        return Counter(self.deck) + Counter(self.spares)
