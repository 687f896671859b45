"""Sourcery's state, with the checks and plans that many of its Moves share.

Every command loads this module, so it imports duels and entrants only for type checking.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from itlives.games.engine import triggers
from itlives.games.engine.game import PlainGame
from itlives.games.sourcery.rulebook.rulebook import Rulebook
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.sourcery.duel.state import Duel
    from itlives.games.sourcery.entrant import Entrant
    from itlives.games.sourcery.tournament.counted_wins import Rivalry
    from itlives.ledger.state import Ledger


class SourceryState(PlainGame):
    """The tournament: its entrants and their duels.

    A field's value is replaced and never changed in place, so a shallow copy of the game is safe. A
    checkpoint saves every annotated field.
    """

    rulebook: Rulebook
    opened: int | None = None
    """The Nday on which the tournament opened, or None while it is closed."""
    times_opened: int = 0
    first_duel: int = 1
    """The number of the first duel since the tournament last opened."""
    entrants: Mapping[str, Entrant] = {}
    queue: tuple[str, ...] = ()
    """The logins that wait to be paired, in the order in which they joined."""
    challenges: Mapping[str, str] = {}
    """The login that each challenger has challenged."""
    running: Mapping[int, Duel] = {}
    """The duels in progress, by number."""
    past: tuple[Duel, ...] = ()
    """The finished duels, in the order in which they ended."""
    unfinished_turns: Mapping[str, tuple[int, ...]] = {}
    """By a Move file's path, the duels in which it began a turn and has not ended that turn.

    Only the latest file is kept.
    """
    trusted: Mapping[str, str] = {}
    """For each trusted ledger's id, the public key of that ledger's Shelley."""
    serials: Mapping[str, Mapping[str, int]] = {}
    """The serial of the last certificate that was accepted, by ledger id and then by login."""
    rivalries: Mapping[str, Rivalry] = {}

    # To the engine, the entrants are the players, and a tournament is a contest.

    def logins(self) -> Collection[str]:
        return self.entrants

    @property
    def contest_began(self) -> int | None:
        return self.opened

    @property
    def contest_number(self) -> int:
        return self.times_opened

    @property
    def is_open(self) -> bool:
        return self.opened is not None

    @property
    def has_been_played(self) -> bool:
        return bool(self.times_opened or self.trusted)

    @property
    def duels(self) -> list[Duel]:
        """Every duel, finished or running, in order of number."""
        return sorted((*self.past, *self.running.values()), key=lambda duel: duel.number)

    @property
    def next_duel(self) -> int:
        """The number that the next duel will get."""
        return len(self.past) + len(self.running) + 1

    @property
    def ladder(self) -> list[Entrant]:
        """The entrants by rating, highest first. In a tie, fewer losses rank higher."""
        return sorted(self.entrants.values(), key=lambda entrant: (-entrant.rating, entrant.losses))

    def duels_of(self, login: str) -> list[Duel]:
        """Return the running duels that `login` plays in."""
        return [duel for duel in self.running.values() if login in duel.players]

    def check_open(self) -> None:
        if not self.is_open:
            reason = 'The tournament is closed. Ask the Shelley to send "open-tournament".'
            raise Refusal("no-tournament", reason, "move")

    def find_entrant(self, login: str, key: str = "player") -> Entrant:
        """Return the entrant with this login, or raise a `Refusal` that points at `key`."""
        if login not in self.entrants:
            reason = f'{login} is not in the tournament. "enter-tournament" comes first.'
            raise Refusal("not-in-game", reason, key)
        return self.entrants[login]

    def check_newcomer(self, login: str) -> None:
        """Refuse unless the tournament is open and `login` has not entered it yet."""
        self.check_open()
        if login in self.entrants:
            fix = 'To start again with another deck, send "leave-tournament" first.'
            raise Refusal("already-joined", f"{login} is in the tournament. {fix}", "player")

    def put_entrant(self, entrant: Entrant) -> None:
        """Add an entrant, or replace the one with the same login."""
        self.entrants = {**self.entrants, entrant.login: entrant}

    def plan_entrant_change(self, entrant: Entrant, kind: str, **facts: Any) -> Plan:
        """Return a plan that stores `entrant` and records one event of this `kind`."""

        def play(outcome: Outcome) -> None:
            self.put_entrant(entrant)
            outcome.record(kind, player=entrant.login, **facts)

        return Plan(play)

    def plan_entering(self, entrant: Entrant, kind: str, **facts: Any) -> Plan:
        """Like `plan_entrant_change`, for a newcomer."""

        def trigger(outcome: Outcome) -> None:
            triggers.trigger("join", self, entrant.login, outcome)

        plan = self.plan_entrant_change(entrant, kind, **facts)
        return plan.then(Plan(trigger, self.casts_on("join")))

    def withdraw(self, login: str) -> None:
        """Take `login` out of the queue, and cancel their challenge."""
        self.queue = tuple(other for other in self.queue if other != login)
        self.challenges = {
            challenger: target
            for challenger, target in self.challenges.items()
            if challenger != login
        }


def sourcery_of(ledger: Ledger) -> SourceryState:
    game = ledger.games["sourcery"]
    assert isinstance(game, SourceryState)
    return game
