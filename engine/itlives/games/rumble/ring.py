"""Rumble's state, and what every Move asks of it."""

from typing import Any

from itlives.core.accounts import Accounts
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.subgame import Standard, Subgame
from itlives.games.rumble.match import Contestant, Match
from itlives.games.rumble.rulebook import Rulebook
from itlives.language.refusal import Refusal


class Ring(Subgame):
    name = "rumble"
    title = "Rumble"

    match: Match | None = None
    """The running one."""
    past: tuple[Match, ...] = ()

    def __init__(self, standard: Standard, accounts: Accounts) -> None:
        super().__init__(standard, accounts)
        self.rulebook = Rulebook(standard.rulebook)

    @property
    def matches(self) -> tuple[Match, ...]:
        return (*self.past, self.match) if self.match else self.past

    def running(self) -> Match:
        if self.match is None:
            reason = "No Match is running. Wait for the Shelley to open one."
            raise Refusal("no-match", reason, "move")
        return self.match

    def contestant(self, login: str, at: str = "player") -> Contestant:
        match = self.running()
        if login not in match.contestants:
            reason = f'{login} is not in Match {match.number}. Send "enter-match" first.'
            raise Refusal("not-in-game", reason, at)
        return match.contestants[login]

    def scribes(self, login: str) -> Match:
        """The Match, for a Move that is the Scribe's alone."""
        match = self.running()
        if login != match.scribe:
            reason = f"Only the Scribe may send this Move. Ask {match.scribe} to."
            raise Refusal("not-the-scribe", reason, "player")
        return match

    def plan(self, after: Match, kind: str, fee: int = 0, **facts: Any) -> Plan:
        """For a Move with one event and no dice. Its `player` pays the `fee`."""

        def play(outcome: Outcome) -> None:
            if fee:
                self.accounts.charge(facts["player"], fee, outcome)
            outcome.record(kind, match=after.number, **facts)
            self.become(after, outcome)

        return Plan(play)

    def become(self, match: Match, outcome: Outcome) -> None:
        """A Match that has ended pays out."""
        if match.ending is None:
            self.match = match
            return
        self.match, self.past = None, (*self.past, match)
        due = dict.fromkeys(match.ending.winners, match.ending.share)
        if match.ending.how == "abandoned":
            due = {login: each.paid for login, each in match.contestants.items()}
        for login, shillings in due.items():
            self.accounts.credit(login, shillings, outcome)
