"""How a contest with secrets ends: checked and paid, or void with its fees returned."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from itlives.games.engine import endings, phases, state_json
from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets import progress
from itlives.games.engine.secrets.progress import secrets_of
from itlives.games.engine.secrets.waiting import next_command
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.rulebook.secrecy import VOID

if TYPE_CHECKING:
    from itlives.games.engine.game import RulebookGame


def after_move(game: RulebookGame, outcome: Outcome) -> None:
    """End the contest if it needs no check or has failed. Otherwise keep the Scribe's deadline."""
    state = game.state
    if state.world.ending and not secrets_of(state).is_ending_announced:
        if not secrets_of(state).announced:  # There is nothing to check.
            end(game, outcome)
            return
        phases.discard_seals(state, "the contest ended", outcome)
        progress.update(state, closed=None)
        state.world.phase, state.world.active, state.world.due = "", NOBODY, None
    secrets = secrets_of(state)
    readers = progress.readers(state, state.world.players) if secrets.key else set()
    due = (secrets.scribe_due or state.nday + limits.SCRIBE_NDAYS) if next_command(state) else None
    if due != secrets.scribe_due or len(readers) != len(secrets.readers):
        progress.update(state, scribe_due=due, readers=tuple(sorted(readers)))
    if reason := _why_failed(state):
        make_void(game, reason, outcome)


def _why_failed(state: GameState) -> str | None:
    secrets = secrets_of(state)
    for login in filter(state.world.players.__contains__, secrets.readers):
        return f"{login} is a player, and could now read the secrets"
    if secrets.closed and len(secrets.announced) >= limits.SECRET_PHASES:
        return f"it has had {limits.SECRET_PHASES} phases with no end"
    if secrets.scribe_due is not None:
        is_late = secrets.scribe_due <= state.nday
        return f"it has waited {limits.SCRIBE_NDAYS} Ndays for its Scribe" if is_late else None
    since = secrets.announced[-1].nday if secrets.announced else state.world.began or 0
    if state.nday - since >= limits.SECRET_NDAYS:
        return f"no phase has closed for {limits.SECRET_NDAYS} Ndays"
    return None


def make_void(game: RulebookGame, reason: str, outcome: Outcome) -> None:
    state = game.state
    record = state_json.contest_json(state, VOID)
    facts: dict[str, Any] = {"contest": state.contest_number, "reason": reason}
    told, named = f"became void, because {reason}", list(state.logins())
    state.record(outcome, "contest-voided", state.contest_title, told, named=named, **facts)
    _return_fees(game, outcome)
    _forget_secrets(game)
    game.clear_contest(record, outcome)


def end(game: RulebookGame, outcome: Outcome, winners: Sequence[str] | None = None) -> None:
    """End the contest in the way that `world.ending` names."""
    state = game.state
    # The secrets have passed the final check, or else still have their starting values.
    state.knows_secrets = True
    found = endings.find(state)
    assert found
    winners = found[1] if winners is None else winners
    if not winners:
        _return_fees(game, outcome)
    _forget_secrets(game)
    game.end_contest(found[0], list(winners), outcome)


def _return_fees(game: RulebookGame, outcome: Outcome) -> None:
    for login, paid in secrets_of(game.state).fees.items():
        for balance, amount in paid.items():
            game.state.context_of(login, outcome).add((balance,), amount, "changed")


def _forget_secrets(game: RulebookGame) -> None:
    state = game.state
    rulebook, world = state.rulebook, state.world
    gone = secrets_of(state).unseen.keys() - world.things.keys()
    for name, held in world.values.items():
        if rulebook.holder_of(rulebook.attributes[name]) == "thing":
            world.values[name] = {id_: value for id_, value in held.items() if id_ not in gone}
    sealed.update(state, secrets=None)
