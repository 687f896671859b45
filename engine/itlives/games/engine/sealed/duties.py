"""A rulebook's side of the Scribe's work, and the reminders of a sealed phase."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from itlives.games.base.narrator import Reminder
from itlives.games.base.scribe import OpenedOrders, ScribeDuties
from itlives.games.engine.phases import form_link
from itlives.games.engine.sealed import progress
from itlives.ledger.secrets.contest import SealedContest
from itlives.ledger.secrets.envelope import decode_move
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


class RulebookScribeDuties(ScribeDuties["RulebookGame"]):
    def contest(self) -> SealedContest | None:
        is_running = progress.sealing_of(self.game.state).phase and not self.game.is_closed
        return sealed_contest(self.game) if is_running else None

    def read_orders(self, private_key: str) -> Iterator[OpenedOrders]:
        """Open each player's last seal, in order of joining. Those who have not joined are last."""
        contest = self.require_contest()
        seals = contest.require_open().seals
        for login in dict.fromkeys([*self.game.state.logins(), *seals]):
            if login in seals:
                try:
                    keys = decode_move(contest.unseal(login, seals[login][-1], private_key))
                    yield OpenedOrders(login, keys, [])
                except Refusal as refusal:
                    yield OpenedOrders(login, {}, [refusal.first_sentence])

    def describe_orders(self, login: str, orders: Mapping[str, Any]) -> str:
        return "; ".join(f"{key}: {value}" for key, value in orders.items()) or "nothing"

    def describe_next_step(self) -> str:
        return progress.describe_wait(self.game.state)

    def is_too_early(self) -> bool:
        """Return whether the phase has no orders yet and is before its deadline.

        The Scribe then waits. Otherwise phases in which nobody may act could repeat without end.
        """
        phase = self.require_contest().phase
        return bool(phase and phase.takes_orders and not phase.seals and self.game.nday < phase.due)

    # The Scribe stays between phases, so a missing secret is noticed before it is needed.

    def scribes(self) -> Iterable[str]:
        return [] if self.game.is_closed else [progress.scribe_of(self.game.state)]

    def automatic_scribes(self) -> Iterable[str]:
        return self.scribes() if progress.sealing_of(self.game.state).automatic else []

    def reminders(self) -> Iterator[Reminder]:
        if (contest := self.contest()) is None:
            return
        state, title = self.game.state, self.game.title
        occasion = f"sealed phase {state.world.turns} {contest.phases}"
        command = None if self.is_too_early() else contest.next_command()
        if command is None or contest.has_secrets:
            yield from self._remind_players(contest, occasion)
        if command is None:
            return
        wait = f"{title}: {self.describe_next_step()}"
        restart = f'"restart-phase" with "game: {self.game.name}" and a "scribe"'
        if contest.automatic:
            fix = f'Check SCRIBE_SECRET with "itlives doctor", or send {restart}.'
            yield Reminder(None, f"{occasion} {command}", f"{wait} {fix}")
            return
        fix = f'Use the Play page, or run "itlives scribe next" with "--game {self.game.name}".'
        yield Reminder(contest.scribe, f"{occasion} {command}", f"{wait} {fix}")
        if self._is_scribe_late():
            yield Reminder(None, f"{occasion} late", f"{wait} To replace them, send {restart}.")

    def _remind_players(self, contest: SealedContest, occasion: str) -> Iterator[Reminder]:
        state = self.game.state
        for login in contest.awaited:
            text = (
                f"{contest.phase_title} in {self.game.title} awaits your sealed order, until Nday "
                f'{state.world.due:,} begins. The Play page or "itlives move" seals it.'
            )
            yield Reminder(login, occasion, text, state.world.due, form_link(state))

    def _is_scribe_late(self) -> bool:
        return self.game.nday > (self.game.state.world.due or 0)


def sealed_contest(game: RulebookGame) -> SealedContest:
    """Return the game as the ledger's sealed phases see it, whether or not one is running.

    A phase can outlast the start of a Round, so the phase's number is used as the contest's, unless
    the game has secrets.
    """
    state = game.state
    sealing = progress.sealing_of(state)
    none_running = Refusal("wrong-phase", "No sealed phase is running. Wait for one.", "move")
    return SealedContest(
        game=game,
        noun="Phase",
        number=state.contest_number if state.rulebook.has_secrets else len(sealing.used_keys),
        scribe=progress.scribe_of(state),
        automatic=sealing.automatic,
        phase=sealing.phase,
        phase_title=progress.title_of(state) if sealing.phase else "the phase",
        phases=len(sealing.used_keys),
        used_keys=[sealing.used_keys],
        awaited=progress.awaited(state),
        why_not_ready=None if sealing.phase else none_running,
    )
