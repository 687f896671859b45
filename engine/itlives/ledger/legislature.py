"""What the ledger asks of its own rulebook, which edition 1 does not have."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import NamedTuple

from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Change
from itlives.ledger.subgame import Subgame


class Tally(NamedTuple):
    """The weight of the votes that count on a Change."""

    in_favour: int
    against: int
    abstaining: int
    obstacle: str | None
    """Why these votes would not carry it, such as "it has too few votes". None if they would."""


class Legislature(Subgame):
    """The game called `ledger`, whose rules are about proposing and voting."""

    # The ledger sets these whenever it gains a game.
    taken_names: Collection[str] = ()
    """The name and the title of each game."""
    added_count = 0
    """How many games players have added, open or closed."""

    @abstractmethod
    def regulate(self, name: str, move: Move, judge: Callable[[], Plan]) -> Plan:
        """Judge one of the ledger's own Moves with `judge`, and add the terms that players set."""

    @abstractmethod
    def on_decision(self, change: Change, outcome: Outcome) -> None:
        """Play what the rules do when a Change has been applied or deleted."""

    @abstractmethod
    def casts_on_decision(self, status: str) -> bool:
        """Return whether `on_decision` may cast dice for a Change with this status."""

    @abstractmethod
    def make_votes_binding(self) -> None:
        """Alter the standard rules, for a `found` that asks for it."""

    @abstractmethod
    def deadline(self, change: Change) -> int | None:
        """Return the Nday at whose dawn the votes decide a Change, or None if they only advise."""

    @abstractmethod
    def tally(self, change: Change) -> Tally: ...

    @abstractmethod
    def open_games(self) -> Collection[str]:
        """Return the names of the added games that have not been retired or repealed."""
