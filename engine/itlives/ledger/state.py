"""The ledger: the whole state of a game, and its log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from itlives.ledger.accounts import Accounts
from itlives.ledger.crypto.drand import DrandChain
from itlives.ledger.edition import Edition
from itlives.ledger.entry import Entry
from itlives.ledger.keyring import Keyring
from itlives.ledger.landing import Notice
from itlives.ledger.legislature import Legislature
from itlives.ledger.log import Log
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import Queue
from itlives.ledger.slab import Change, Slab
from itlives.ledger.subgame import Subgame
from itlives.rules.model import NEEDS_UPGRADE
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, suggest


class Bot(NamedTuple):
    """A player whose Moves the engine chooses. It sends them only while it is `seated`."""

    game: str
    strategy: str
    seated: bool = True


@dataclass(slots=True)
class Ledger:
    """The result of a replay.

    Copies of a ledger share `forge_ids`, `bots` and `keys`. So a Move must replace those mappings,
    and never change them in place.
    """

    id: str
    title: str
    edition: Edition
    dice: str
    """Where the dice come from: `shelley`, `drand` or `open`."""
    seed: str | None
    """The text that open dice are derived from."""
    shelley: str
    accounts: Accounts
    games: dict[str, Subgame]
    """The Subgames by name. A Move without `game:` is for the first one."""
    nday: int = 0
    date: str | None = None
    """The date of the last Nday that had one."""
    paused: bool = False
    roster: tuple[str, ...] = ()
    """The players whose Moves the autopilot lands."""
    autopilot_everyone: bool = False
    """Whether the autopilot also lands the Moves of everyone who has an account."""
    forge_ids: Mapping[str, str] = field(default_factory=dict)
    """Account ids by login. A forge may give a freed login to someone else, but never its id."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """Every bot that was ever seated, by login."""
    keys: Mapping[str, Keyring] = field(default_factory=dict)
    """The keys of the players whose Moves must be signed, by login."""
    chain: DrandChain | None = None
    """The drand chain, in a game whose dice come from one."""
    latest_time: int = 0
    """In a drand game, the latest time that any landing or beacon has had."""
    replaced: tuple[str, ...] = ()
    """The ids of the earlier games in this repository, oldest first."""
    replaced_paths: frozenset[str] = frozenset()
    """The paths of those games' Move files."""
    heir: str | None = None
    """The player who has been offered the Shelley's post, and has not accepted it yet."""
    former_shelleys: frozenset[str] = frozenset()
    """Everyone who has handed the post over."""
    digest: str = ""
    """The digest of every Move file that has landed."""
    slab: Slab = field(default_factory=Slab)
    queue: Queue = field(default_factory=Queue)
    entries: Log = field(default_factory=Log)
    notices: list[Notice] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.link()

    def seat_bots(self, games: Mapping[str, str]) -> None:
        """Seat a bot in the game that is given for its login, with that game's first strategy."""
        new = {login: Bot(game, self.games[game].strategies[0]) for login, game in games.items()}
        self.bots = {**self.bots, **new}
        self.link()

    def link(self) -> None:
        """Tell the games what they may read of the ledger. Call it when any of that changes."""
        self.accounts.shelley = self.shelley
        self.slab.seated_bots = self.seated
        for game in self.games.values():
            game.link(self.slab)
        if legislature := self.legislature:
            added = self.added_games.values()
            if added or not legislature.taken_names:
                titles = (normalize(game.title) for game in self.games.values())
                legislature.taken_names, legislature.added_count = (
                    {*self.games, *titles},
                    len(added),
                )
            for game in added:
                game.is_closed = game.name not in legislature.open_games()

    def copy(self) -> "Ledger":
        """Return a copy to try Moves on. Its queue, log and notices are empty."""
        accounts = self.accounts.copy()
        return replace(
            self,
            accounts=accounts,
            games={name: game.copy(accounts) for name, game in self.games.items()},
            slab=self.slab.copy(),
            queue=Queue(),
            entries=Log(),
            notices=[],
        )

    @property
    def games_in_use(self) -> list[Subgame]:
        """All games but the unplayed ones. Loop over these, so that a page downloads no other."""
        return [game for game in self.games.values() if not game.is_unplayed]

    @property
    def legislature(self) -> Legislature | None:
        """The ledger's own rulebook, if its edition has one."""
        return cast(Legislature | None, self.games.get(self.edition.ledger_name or ""))

    @property
    def added_games(self) -> dict[str, Subgame]:
        """The games that players have added, including closed ones, by name."""
        kind = self.edition.added_game
        return {name: game for name, game in self.games.items() if type(game) is kind}

    @property
    def founding(self) -> Entry:
        """The entry of the `found` that started this game. Nothing plays before it."""
        return next(entry for entry in self.entries if entry.status == "played")

    @property
    def seated(self) -> dict[str, Bot]:
        """The bots that are seated now, by login."""
        return {login: bot for login, bot in self.bots.items() if bot.seated}

    def after_move(self, outcome: Outcome) -> None:
        # It Lives! comes last, because another game's prize can meet its Winning Condition.
        for game in reversed(self.games.values()):
            game.after_move(outcome)

    def deadline(self, change: Change) -> int | None:
        """Return the Nday at whose dawn the votes decide a Change, or None if they only advise."""
        deadline = self.legislature.deadline(change) if self.legislature else None
        return None if deadline is None else max(deadline, self.nday + 1)

    def is_on_autopilot(self, login: str) -> bool:
        """Return whether this player's Moves land without the Shelley's review."""
        return login in self.roster or (self.autopilot_everyone and login in self.accounts)

    def game(self, name: str | None) -> Subgame:
        """Return the Subgame that `game:` names. No name means the first."""
        if name is None:
            return next(iter(self.games.values()))
        if name in self.games:
            return self.games[name]
        for game in self.games.values():
            if normalize(name) in (game.name, normalize(game.title)):
                return game
        is_later = normalize(name) in self.edition.later_games
        fix = NEEDS_UPGRADE if is_later else suggest(name, self.games)
        raise Refusal("unknown-game", f"There is no game {quoted(name)} here. {fix}", "game")
