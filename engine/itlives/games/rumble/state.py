"""Rumble's state, with the checks and plans that many of its Moves share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.games.rumble.rulebook import Rulebook
from itlives.ledger.accounts import Accounts
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.subgame import GameEdition, Subgame
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.rumble.match import Contestant, Match


class RumbleState(Subgame):
    """The running Match and the finished ones. Playing a Move replaces a Match with a new value."""

    match: Match | None = None
    """The running Match."""
    past: tuple[Match, ...] = ()
    """The finished Matches, oldest first."""

    def __init__(self, edition: GameEdition, accounts: Accounts) -> None:
        super().__init__(edition, accounts)
        self.rulebook = Rulebook(edition.rulebook)

    @property
    def matches(self) -> tuple[Match, ...]:
        return (*self.past, self.match) if self.match else self.past

    def require_match(self) -> Match:
        """Return the running Match, or refuse the Move."""
        if self.match is None:
            reason = "No Match is running. Wait for the Shelley to open one."
            raise Refusal("no-match", reason, "move")
        return self.match

    def require_contestant(self, login: str, key: str = "player") -> Contestant:
        """Return a Contestant of the running Match, or refuse the Move and point at its `key`."""
        match = self.require_match()
        if login not in match.contestants:
            reason = f'{login} is not in Match {match.number}. Send "enter-match" first.'
            raise Refusal("not-in-game", reason, key)
        return match.contestants[login]

    def plan(self, after: Match, kind: str, *, fee: int = 0, **facts: Any) -> Plan:
        """Plan a Move that casts no dice, records one event and leaves the Match as `after`.

        The event has this `kind` and these `facts`. The `player` among the facts pays the `fee`.
        """

        def play(outcome: Outcome) -> None:
            if fee:
                self.accounts.charge(facts["player"], fee, outcome)
            outcome.record(kind, match=after.number, **facts)
            self.update_match(after, outcome)

        return Plan(play)

    def update_match(self, match: Match, outcome: Outcome) -> None:
        """Replace the running Match. If it has ended, move it to `past` and pay out its pot."""
        if match.ending is None:
            self.match = match
            return
        self.match, self.past = None, (*self.past, match)
        payouts = dict.fromkeys(match.ending.winners, match.ending.share)
        if match.ending.how == "abandoned":
            payouts = {login: contestant.paid for login, contestant in match.contestants.items()}
        for login, shillings in payouts.items():
            self.accounts.credit(login, shillings, outcome)
