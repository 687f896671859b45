"""The state of a practice game, and how one Move is played in it."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, cast

from itlives.bots.seat import JudgedMove, Seat, judge_keys, random_dice
from itlives.bots.secret_seat import SecretSeat
from itlives.games.base.bots import BotSet, Candidate, bots_of
from itlives.games.engine.game import RulebookGame
from itlives.games.sentences import sentence
from itlives.ledger.crypto import seal_orders
from itlives.ledger.crypto.sealing import Secret
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger


class Ending(NamedTuple):
    """How a contest that the visitor was watching has ended."""

    winners: list[str]
    text: str


@dataclass(slots=True)
class Practice:
    """A ledger in which every Move plays at once. Its log holds only the latest Moves."""

    ledger: Ledger
    login: str
    """The visitor's player. Bots play everyone else."""
    game_name: str
    """The game that the visitor is looking at. The bots play only this one."""
    real_nday: int | None
    """The Nday of the real game that it was copied from, or None for a fresh game."""
    is_guided: bool = False
    made: list[str] = field(default_factory=list)
    """The names of the visitor's Moves, while the guide runs."""
    tried_change: str | None = None
    """The id of the real game's Change that the visitor came to try."""

    # What the visitor's last action led to.
    news_from: int = 1
    """The number of its first entry."""
    notes: list[str] = field(default_factory=list)
    ending: Ending | None = None

    rng: Random = field(default_factory=Random)

    @property
    def game(self) -> RulebookGame:
        return cast(RulebookGame, self.ledger.games[self.game_name])

    @property
    def bot_set(self) -> BotSet:
        return bots_of(self.game)

    @property
    def secret(self) -> Secret:
        """The secret of the bot Scribe, from which the bots' keys come too."""
        return seal_orders.secret_for(self.ledger, b"practice")

    @property
    def news(self) -> list[Entry]:
        return [entry for entry in self.ledger.entries if entry.number >= self.news_from]

    @property
    def next_number(self) -> int:
        return self.ledger.entries[-1].number + 1 if self.ledger.entries else 1

    def begin_action(self) -> None:
        self.news_from, self.notes, self.ending = self.next_number, [], None

    def seat(self, login: str) -> Seat:
        game, people = self.game_name, [self.login]
        return SecretSeat(self.ledger, game, login, self.rng, self.secret, people=people)

    def judge_as_shelley(self, candidate: Candidate) -> JudgedMove:
        """Judge one of the ledger's own Moves, which a Move of the same name must not hide."""
        keys: dict[str, Any] = {"player": self.ledger.shelley, **candidate}
        if legislature := self.ledger.legislature:
            keys.setdefault("game", legislature.name)
        return judge_keys(self.ledger, keys)

    def play(self, move: JudgedMove, *, is_logged: bool = True) -> Entry:
        """Play a legal Move with new dice, and notice if it ends a contest."""
        ledger, entry, outcome = self.ledger, move.entry, random_dice(self.rng)
        was_running = self.game.state.contest_began is not None
        move.play(ledger, outcome)
        entry.mark_played(ledger.nday, outcome, None)
        if is_logged:
            self.log(entry)
        if was_running and self.game.state.contest_began is None:
            self._end(list(self.bot_set.winners(self.game) or ()), entry)
        for event in entry.events:
            players = event.get("players") or event.get("named", ())
            if "winners" in event and self.login in players:
                self._end(list(event["winners"]), entry)  # A contest within a game, like a duel.
        return entry

    def log(self, entry: Entry) -> None:
        entry.number = self.next_number
        self.ledger.entries.append(entry)

    def _end(self, winners: list[str], entry: Entry) -> None:
        self.ending, self.is_guided, self.made = Ending(winners, sentence(entry)), False, []
