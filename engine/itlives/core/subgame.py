"""All that the ledger knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from itlives.core.accounts import BALANCES, Accounts
from itlives.core.articles import Revision
from itlives.core.decree import Decree
from itlives.core.move import NOTHING, Form, Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change
from itlives.language.effects import Verbs
from itlives.language.names import NUMBER, Figures, Names, Scope
from itlives.language.refusal import Refusal


class Standard(NamedTuple):
    """What an edition gives one Subgame."""

    rulebook: Any
    """Its standard rulebook as YAML, or None if it has none."""
    verbs: Verbs
    """What the effects of its rules may do."""
    settings: Mapping[str, Any]
    """The rules that its rulebook can't express."""
    ledger_moves: Mapping[str, str]
    """The titles of the ledger's Moves, by name. No new Move of the game may take either."""


class Upgrade(NamedTuple):
    """What a later edition would do to one Subgame."""

    plan: Plan
    revisions: Sequence[Revision] = ()
    """The articles that it adds or alters."""
    kept: Sequence[str] = ()
    """A sentence for each article or name where the players' version stands."""


class Subgame(ABC):
    """One game's state and rules. A method that judges changes nothing itself.

    A game must give `forms` and `view`. The rest suits one whose rules are fixed, and whose state
    is replaced as it plays and never altered in place.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    decree_model: ClassVar[type[Decree]] = Decree
    strategies: ClassVar[tuple[str, ...]] = ("random",)
    """Those that a seated bot can have. They are part of the edition, and how they play is not."""

    nday = 0
    """The ledger moves it on, just before it plays the plan from `new_day`."""

    ledger_id = ""
    """The ledger sets it when it is founded."""

    def __init__(self, standard: Standard, accounts: Accounts) -> None:
        """A game in which nothing has been played."""
        self.accounts = accounts
        self.use(standard)

    def use(self, standard: Standard) -> None:
        """Take on an edition's verbs and settings."""
        self.verbs, self.settings = standard.verbs, standard.settings

    @abstractmethod
    def forms(self) -> Mapping[str, Form]:
        """Its Moves under the rules in force, by every spelling."""

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """Its part of `state --json`."""

    def copy(self, accounts: Accounts) -> Self:
        """The same state with other accounts. Playing on either leaves the other as it is."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"accounts": accounts}
        return twin

    def figures(self, login: str) -> dict[str, int]:
        """What `only-if` sees. The names are the same for everyone, and at all times."""
        return {name: self.accounts.balance(login, name) for name in BALANCES}

    def names(self) -> Names:
        """What `only-if` may name."""
        return Names(dict.fromkeys(self.figures(""), NUMBER))

    def scope(self, login: str) -> Scope:
        """What those names mean to one person, now."""
        return Figures(self.figures(login))

    def new_day(self, nday: int) -> Plan:
        return NOTHING

    def decree(self, decree: Any) -> Plan:
        """Judge a `decree_model`, but for the balances and the date, which are the ledger's."""
        decree.adjustments_to(self.title, ())
        return NOTHING

    def amend(self, change: Change) -> Amendment:
        """Judge applying a Change to its rulebook. A refusal points into the `propose`."""
        if change.edits:
            reason = f'{self.title} takes a Change in prose alone. Leave out "edits".'
            raise Refusal("unknown-key", reason, "edits")
        return Amendment(NOTHING, ())

    def mark(self, rule: str, marked: bool) -> Amendment:
        """Judge setting or lifting the mark on one article."""
        reason = f"{self.title} has no rule that can be marked. Propose a Change in prose instead."
        raise Refusal("unknown-rule", reason, "game")

    def upgrade(self, standard: Standard) -> Upgrade:
        """Judge moving to a later edition, which is never refused. The game's state is kept."""

        def play(_: Outcome) -> None:
            self.use(standard)

        return Upgrade(Plan(play))

    def after_move(self, outcome: Outcome) -> None:
        """Settle what follows from a played Move of any game. It may cast no dice."""
        return
