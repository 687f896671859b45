"""Rumble's state, with the checks and plans that many of its Moves share."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

from itlives.games.engine import endings
from itlives.games.engine.context import GameContext
from itlives.games.engine.game import PlainGame
from itlives.games.engine.scope import GameScope
from itlives.games.engine.triggers import trigger
from itlives.games.engine.world import NOBODY
from itlives.games.rumble import constants
from itlives.games.rumble.extension import RumbleExtension, RumbleRulebook
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import change_of

if TYPE_CHECKING:
    from itlives.games.rumble.match import Contestant, Match


class RumbleState(PlainGame):
    """The running Match and the finished ones. Playing a Move replaces a Match with a new value."""

    extension = RumbleExtension()
    rulebook_type = RumbleRulebook

    rulebook: RumbleRulebook
    match: Match | None = None
    """The running Match."""
    past: tuple[Match, ...] = ()
    """The finished Matches, oldest first."""

    # What the engine asks of a game.

    @property
    def scope_type(self) -> type[GameScope]:  # type: ignore[override]
        from itlives.games.rumble.scope import RumbleScope

        return RumbleScope

    @property
    def context_type(self) -> type[GameContext]:  # type: ignore[override]
        from itlives.games.rumble.scope import RumbleContext

        return RumbleContext

    def logins(self) -> Collection[str]:
        return self.match.contestants if self.match else ()

    @property
    def contest_began(self) -> int | None:
        return self.match.began if self.match else None

    @property
    def contest_number(self) -> int:
        return len(self.matches)

    # What the Moves share.

    @property
    def matches(self) -> tuple[Match, ...]:
        return (*self.past, self.match) if self.match else self.past

    def ndays_of(self, phase: str) -> int:
        """Return how many Ndays a phase has, if it opens now."""
        formula = self.rulebook.phases[phase].ndays
        assert formula
        return max(1, min(formula.number(self.scope_of(NOBODY)), constants.MAX_NDAYS))

    def order_readers(self, scribe: str) -> list[str]:
        """Return who could read the sealed orders if this Scribe were automatic."""
        bars_shelley = "the-shelleys-workflows" in self.rulebook.edition_rules
        return [scribe, self.accounts.shelley] if bars_shelley else [scribe]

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
        """Plan a Move that records one event and leaves the Match as `after`.

        The event has this `kind` and these `facts`. The `player` among the facts pays the `fee`.
        """

        def play(outcome: Outcome) -> None:
            if fee:
                self.accounts.charge(facts["player"], fee, outcome)
            outcome.record(kind, match=after.number, **facts)
            self.update_match(after, outcome)

        return Plan(play, self._may_cast(after))

    def update_match(self, match: Match, outcome: Outcome) -> None:
        """Replace the running Match, and play the rules that the difference triggers."""
        before, self.match = self.match, match
        if match.ending:
            self._settle(match, outcome)
        elif before and not self.is_idle:
            for occasion, login, roles in _occasions(before, match):
                trigger(occasion, self, login, outcome, **roles)

    def _settle(self, match: Match, outcome: Outcome) -> None:
        """Pay out the pot of a Match that has ended, reward its winners and move it to `past`."""
        assert match.ending
        how, winners = match.ending.how, match.ending.winners
        refunds = {login: contestant.paid for login, contestant in match.contestants.items()}
        for login, shillings in (dict.fromkeys(winners, match.ending.share) or refunds).items():
            self.accounts.credit(login, shillings, outcome)
        endings.reward_and_trigger(self, how, winners, outcome)
        self.match, self.past = None, (*self.past, match)
        endings.clear(self, outcome)

    def _may_cast(self, after: Match) -> bool:
        if self.match is None or self.is_idle:
            return False
        casts_on = self.compiled.cost_analysis.casts_on
        return any(casts_on(occasion) for occasion, _, _ in _occasions(self.match, after))


def _occasions(before: Match, after: Match) -> Iterator[tuple[str, str, dict[str, int]]]:
    """Yield each entry and each change of Energy as an occasion, with its player and its names."""
    for login, contestant in after.contestants.items():
        if login not in before.contestants:
            yield "join", login, {}
        elif difference := contestant.energy - before.contestants[login].energy:
            yield change_of("energy"), login, {"difference": difference}
