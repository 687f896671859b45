"""The base class that every game extends. It is all that the ledger knows about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from itlives.ledger.accounts import Accounts
from itlives.ledger.decree import Decree
from itlives.ledger.move import MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change, Slab
from itlives.rules.language import Language
from itlives.rules.names import Names, Scope
from itlives.rules.rulebook.revisions import Revision


class GameEdition(NamedTuple):
    """What an edition gives one Subgame."""

    rulebook: Mapping[str, Any]
    """Its standard rulebook, as read from YAML. It is empty for a game that players add."""
    verbs: Language
    """The verbs and the syntax that its rules may use."""
    settings: Mapping[str, Any]
    """What the edition decides outside the rulebook. `itlives.games.editions` explains the keys."""
    ledger_moves: Mapping[str, str]
    """The titles of the ledger's Moves, by name. A Change may not reuse these names or titles."""
    added: "GameEdition | None" = None
    """What the edition gives each game that players add, if they can."""


class Upgrade(NamedTuple):
    """What a later edition would do to one Subgame."""

    plan: Plan
    revisions: Sequence[Revision] = ()
    """The articles that it adds or alters."""
    kept: Sequence[str] = ()
    """A sentence for each article or name where the players' own version stays in force."""


class Subgame(ABC):
    """Declares one game, and holds its state.

    `itlives.games.engine.game` implements the abstract methods for every game. `copy` is shallow,
    so a subclass must also copy any value that its Moves change in place.

    A method that returns a `Plan` only judges: it raises `Refusal` or returns, and changes nothing.
    """

    name: str
    title: str
    strategies: ClassVar[tuple[str, ...]] = ("random",)
    """The strategies that a seated bot can have. Only their names are part of the edition."""
    join_move: str | None = None
    """The Move by which a player enters the game."""
    moves_to_confirm: ClassVar[Sequence[str]] = ()
    """The Moves that give something up permanently. The Play page asks before it sends one."""
    opening_moves: ClassVar[Sequence[str]] = ()
    """Set this for a large game: the Moves that are open while it `is_unplayed`.

    A page then gets only the game's class, and downloads the rest when it is needed.
    See `browser/downloads.py`.
    """
    address: str
    """Where the site shows the game."""
    rulebook_address: str
    """Where the site shows its rules. A Move's rule is at `#move-NAME` there."""

    # Its other parts, as `module:Name`. See `itlives.games.base`.
    narrator: ClassVar[str | None] = None
    previewer: ClassVar[str | None] = None
    scribe_duties: str | None = None
    pages: ClassVar[str | None] = None
    bots: ClassVar[str]

    nday = 0
    """The current Nday. The ledger sets it just before it plays the plan from `new_day`."""

    ledger_id = ""
    """The id of the ledger, which sets it when it is founded."""
    is_closed = False
    """Whether it is an added game that a Change has retired. Its state is kept."""

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        """Create a game in which nothing has been played."""
        self.accounts = accounts
        self.use(edition)

    def use(self, edition: GameEdition) -> None:
        """Switch to an edition's settings."""
        self.settings = edition.settings

    @property
    def is_unplayed(self) -> bool:
        """Whether it has `opening_moves`, and no Move or Change has altered it."""
        return False

    def release_shillings(self, outcome: Outcome) -> int:
        """Refund a closed game's stakes. Remove its other shillings, and return their number."""
        prizes = dict(self.accounts.prizes)
        prize, self.accounts.prizes = prizes.pop(self.name, 0), prizes
        return prize

    def describe_player_key(self, login: str, key: str) -> str | None:
        """Say what a key from another device opens here, apart from secret notes, if anything."""
        return None

    @abstractmethod
    def link(self, slab: Slab) -> None:
        """Keep a reference to the ledger's Slab, so that the game can read its Changes."""

    @property
    @abstractmethod
    def decree_model(self) -> type[Decree]:
        """The keys that a `decree` takes in this game."""

    @abstractmethod
    def move_types(self) -> Mapping[str, MoveType]:
        """Return the game's Moves under the current rules, by name and by title."""

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """Return the game's part of `state --json`."""

    @abstractmethod
    def save(self) -> Any:
        """Return the game's state as plain JSON data, for a checkpoint.

        It holds everything that the rules, `view`, previews and bots need. It may leave out records
        that only pages show, because a build always replays the whole history.
        """

    @abstractmethod
    def restore(self, saved: Any) -> None:
        """Load the state that `save` returned.

        The ledger calls this on a new game of the same edition, with `nday` and `accounts` set.
        """

    def copy(self, accounts: Accounts) -> Self:
        """Return an independent copy of the game, which uses `accounts`."""
        game = object.__new__(type(self))
        game.__dict__ = self.__dict__ | {"accounts": accounts}
        return game

    @abstractmethod
    def names(self) -> Names:
        """Return the names that `only-if` may use."""

    @abstractmethod
    def scope(self, login: str) -> Scope:
        """Return the current values of those names for one player."""

    @abstractmethod
    def new_day(self, nday: int) -> Plan:
        """Return what happens in the game when the Nday `nday` begins."""

    @abstractmethod
    def decree(self, decree: Any) -> Plan:
        """Judge a `decree_model`. The ledger itself handles the balances, the date and the key."""

    @abstractmethod
    def has_subject_of(self, edit: Any) -> bool:
        """Return whether the rulebook has the article that an edit names, or could add its kind."""

    @abstractmethod
    def has_attribute(self, name: str) -> bool: ...

    @abstractmethod
    def amend(self, change: Change) -> Amendment:
        """Judge applying a Change. A refusal points at a key of the `propose` Move."""

    @abstractmethod
    def mark(self, rule: str, marked: bool) -> Amendment:
        """Judge setting or removing the mark Needing Implementation on one article."""

    @abstractmethod
    def upgrade(self, edition: GameEdition) -> Upgrade:
        """Judge moving to a later edition, which is never refused. The game's state is kept."""

    @abstractmethod
    def after_move(self, outcome: Outcome) -> None:
        """React to a played Move of any game, such as by checking for a win. No dice allowed."""
