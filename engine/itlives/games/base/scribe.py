"""How a game with sealed orders describes the work of its Scribe, who opens them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from itlives.games.base.part import GamePart, GameT, load
from itlives.ledger.entry import Entry
from itlives.ledger.order_sheet import Sheet
from itlives.ledger.subgame import Subgame
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words

if TYPE_CHECKING:
    from itlives.games.base.knowledge import Knowledge
    from itlives.games.base.narrator import Reminder
    from itlives.ledger.crypto.sealing import Secret
    from itlives.ledger.secrets.contest import MoveKeys, SealedContest
    from itlives.ledger.secrets.phase import SealedPhase
    from itlives.ledger.state import Ledger


class ScribeTask(NamedTuple):
    """A Move that an automatic Scribe has to send now."""

    keys: Callable[[Secret], MoveKeys]
    """Takes the Scribe's secret and returns the Move's keys. The wrong secret raises `Refusal`."""
    is_first: bool
    """Whether this task may use a new secret. Later tasks must use the same one."""


class OpenedOrders(NamedTuple):
    """What one player's seals held."""

    player: str
    orders: Mapping[str, Any]
    errors: list[str]
    """For each seal that counts as no orders, the reason."""


class UseByHand(NamedTuple):
    """An order to use a Power that the Scribe carries out."""

    power: str
    target: str | None
    text: str
    """What was ordered, as a clause of a sentence."""


class Adjustable(NamedTuple):
    """What a reveal's `adjust` may hold. Each item names a power and a target, with a reason."""

    powers: Mapping[str, tuple[str, str]]
    """The name and the text of each Power that the Scribe carries out, by its id."""
    targets: Sequence[str]
    figures: Sequence[str]
    """The keys that add a number to one of the target's figures."""
    uses: Sequence[UseByHand]


class ScribeDuties(GamePart[GameT]):
    """All that `itlives scribe` and the workflows know about a game's sealed phases.

    A game that has any overrides `contest`, `read_orders`, and `sheet` or `describe_orders`.
    """

    def contest(self) -> SealedContest | None:
        """Return the running contest, if there is one and it has a Scribe."""
        return None

    def sheet(self, login: str) -> Sheet:
        """Return the sheet of someone who has orders in the open phase."""
        raise NotImplementedError

    def read_orders(self, private_key: str) -> Iterable[OpenedOrders]:
        """Open the seals of the open phase."""
        raise NotImplementedError

    def describe_orders(self, login: str, orders: Mapping[str, Any]) -> str:
        return self.sheet(login).describe(orders)

    def require_contest(self) -> SealedContest:
        if contest := self.contest():
            return contest
        reason = f"{self.game.title} has no work for a Scribe now. Check the option --game."
        raise Refusal("wrong-phase", reason)

    def describe_next_step(self) -> str:
        """Return a sentence that says what the contest waits for."""
        return ""

    def is_too_early(self) -> bool:
        """Return whether an automatic Scribe should wait, although the rules allow their Move."""
        return False

    def adjustable(self, private_key: str) -> Adjustable | None:
        """Return what the Scribe may carry out by hand in the reveal, if there is anything."""
        return None

    def reminders(self) -> Iterable[Reminder]:
        return ()

    def open_notes(self, login: str, keys: Iterable[str]) -> Knowledge | None:
        """Return what a player with these keys knows, if they are in a contest with secrets."""
        return None

    def add_own_secrets(self, knowledge: Knowledge) -> None:
        """Write a player's secrets into the game, which must be a private copy."""

    # The rest follows from those.

    def check_reveal(self, keys: Mapping[str, Any], private_key: str) -> None:
        """Refuse a person's reveal that ignores an order which only they can carry out."""
        adjustable = None if "adjust" in keys else self.adjustable(private_key)
        if adjustable and adjustable.uses:
            uses = join_words(use.text for use in adjustable.uses)
            fix = 'Give the effects in "adjust", or write "adjust=[]" if there are none.'
            raise Refusal("missing-key", f"A reveal can't be redone, and {uses}. {fix}")

    def scribes(self) -> Iterable[str]:
        """Return the logins of the game's current Scribes."""
        contest = self.contest()
        return [contest.scribe] if contest else []

    def automatic_scribes(self) -> Iterable[str]:
        """Return the Scribes whose Moves the workflows send for them."""
        contest = self.contest()
        return [contest.scribe] if contest and contest.automatic else []

    def next_task(self) -> ScribeTask | None:
        """Return the Move that an automatic Scribe must send now, if there is one."""
        contest = self.contest()
        if contest is None or not contest.automatic or self.is_too_early():
            return None
        if command := contest.next_command():
            return ScribeTask(partial(contest.keys_for, command), command in ("open", "commit"))
        return None

    def leak_warning(self, entries: Sequence[Entry]) -> str | None:
        """Explain why the sealed orders are no longer secret, if the log shows that."""
        contest = self.contest()
        return contest.leak_warning(reversed(entries)) if contest else None


def scribe_duties_of(game: Subgame) -> ScribeDuties[Any]:
    return (load(game.scribe_duties) if game.scribe_duties else ScribeDuties)(game)


def sealed_phase(ledger: Ledger, game: str) -> SealedPhase | None:
    """Return the sealed phase that a game is in, if the ledger has that game."""
    contest = scribe_duties_of(ledger.games[game]).contest() if game in ledger.games else None
    return contest.phase if contest else None


def phase_key(ledger: Ledger, game: str) -> str:
    """Return the public key of a game's open phase, or an empty text."""
    phase = sealed_phase(ledger, game)
    return (phase and phase.key) or ""


def games_with_secrets(ledger: Ledger) -> list[Subgame]:
    """Return the games that have a running contest with secrets."""
    contests = (scribe_duties_of(game).contest() for game in ledger.games.values())
    return [contest.game for contest in contests if contest and contest.has_secrets]


def has_automatic_scribe(games: Iterable[Subgame]) -> bool:
    return any(any(scribe_duties_of(game).automatic_scribes()) for game in games)
