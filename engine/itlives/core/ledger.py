"""The result of a replay: the state, and an entry for each Move."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from itlives.core.accounts import Accounts
from itlives.core.drand import Chain
from itlives.core.edition import Edition
from itlives.core.entry import Entry
from itlives.core.keys import Keyring
from itlives.core.landing import Notice
from itlives.core.queue import Queue
from itlives.core.slab import Slab
from itlives.core.subgame import Subgame
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted


class Bot(NamedTuple):
    game: str
    strategy: str
    seated: bool = True


@dataclass(slots=True)
class Ledger:
    id: str
    title: str
    edition: Edition
    dice: str
    seed: str | None
    shelley: str
    accounts: Accounts
    games: dict[str, Subgame]
    """By name. The first is the one that a Move without `game:` means."""
    nday: int = 0
    date: str | None = None
    """Of the last dated Nday."""
    paused: bool = False
    roster: tuple[str, ...] = ()
    """Those whose pull requests the autopilot merges."""
    forge_ids: Mapping[str, str] = field(default_factory=dict)
    """By login. A forge may give a freed login to someone else, but never its id."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """By login, all that were ever seated."""
    keys: Mapping[str, Keyring] = field(default_factory=dict)
    """By login, of those whose Moves must be signed."""
    chain: Chain | None = None
    """Where drand's dice come from."""
    latest: int = 0
    """With drand's dice, the latest time that a landing or a beacon has shown."""
    replaced: tuple[str, ...] = ()
    """The ids of the games that came before it, oldest first."""
    heir: str | None = None
    """Who has been offered the Shelley's post, and has not accepted it yet."""
    digest: str = ""
    """Of every Move file that has landed."""
    slab: Slab = field(default_factory=Slab)
    queue: Queue = field(default_factory=Queue)
    entries: list[Entry] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    def copy(self) -> "Ledger":
        """The settled state, to try Moves on. It has no queue, entries or notices."""
        accounts = self.accounts.copy()
        return replace(
            self,
            accounts=accounts,
            games={name: game.copy(accounts) for name, game in self.games.items()},
            slab=self.slab.copy(),
            queue=Queue(),
            entries=[],
            notices=[],
        )

    @property
    def founding(self) -> Entry:
        """The entry of the `found` that started this game. Nothing plays before it."""
        return next(entry for entry in self.entries if entry.status == "played")

    @property
    def seated(self) -> dict[str, Bot]:
        return {login: bot for login, bot in self.bots.items() if bot.seated}

    def game(self, name: str | None) -> Subgame:
        """The Subgame that `game:` means. The ledger's own name means the same as none."""
        if name == self.edition.ledger_name:
            name = None
        for game in self.games.values():
            if name is None or fold(name) in (game.name, fold(game.title)):
                return game
        assert name is not None
        reason = f"There is no game {quoted(name)} here. {advice(name, self.games)}"
        raise Refusal("unknown-game", reason, "game")
