"""All that the ledger knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

from itlives.core.accounts import Accounts
from itlives.core.decree import Decree
from itlives.core.move import Form, Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change
from itlives.language.names import Names, Scope


class Subgame(ABC):
    """One game's state and rules. A method that judges changes nothing itself."""

    name: ClassVar[str]
    title: ClassVar[str]
    decree_model: ClassVar[type[Decree]] = Decree
    strategies: ClassVar[tuple[str, ...]] = ("random",)
    """Those that a seated bot can have. They are part of the edition, and how they play is not."""

    @abstractmethod
    def __init__(self, rulebook: object, accounts: Accounts) -> None:
        """Start from nothing, under the YAML of the standard rulebook."""

    @abstractmethod
    def copy(self, accounts: Accounts) -> Self:
        """The same state with other accounts. Playing on either leaves the other as it is."""

    @abstractmethod
    def forms(self) -> Mapping[str, Form]:
        """Its Moves under the rules in force, by every spelling."""

    @abstractmethod
    def names(self) -> Names:
        """What `only-if` may name."""

    @abstractmethod
    def scope(self, login: str) -> Scope:
        """What those names mean to one person, now."""

    @abstractmethod
    def new_day(self, nday: int) -> Plan: ...

    @abstractmethod
    def decree(self, decree: Any) -> Plan:
        """Judge a `decree_model`, but for the balances and the date, which are the ledger's."""

    @abstractmethod
    def amend(self, change: Change) -> Amendment:
        """Judge applying a Change to its rulebook. A refusal points into the `propose`."""

    @abstractmethod
    def mark(self, rule: str, marked: bool) -> Amendment:
        """Judge setting or lifting the mark on one article."""

    @abstractmethod
    def after_move(self, outcome: Outcome) -> None:
        """Settle what follows from a played Move of any game. It may cast no dice."""

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """Its part of `state --json`."""


Starter = Callable[[Accounts], Subgame]
