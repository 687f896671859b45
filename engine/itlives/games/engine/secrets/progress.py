"""The public course of a contest with secrets: numbering its phases, and closing them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from itlives.games.engine.sealed import progress as sealed
from itlives.games.engine.secrets.state import ClosedPhase, Secrets
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.crypto import sealing
from itlives.ledger.outcome import Outcome


def secrets_of(state: GameState) -> Secrets:
    return sealed.sealing_of(state).secrets or Secrets()


def update(state: GameState, **changes: Any) -> None:
    sealed.update(state, secrets=replace(secrets_of(state), **changes))


def phase_title(state: GameState, phase: ClosedPhase) -> str:
    """Return a title such as "Night 2". The phase that began the contest has no count."""
    announced = secrets_of(state).announced
    earlier = [it for it in announced if it.name == phase.name and it.number < phase.number]
    title = state.rulebook.phases[phase.name].title
    is_first = not announced or announced[0].number == phase.number
    return title if is_first else f"{title} {len(earlier) + 1}"


def binding(game: Any, *labels: object) -> str:
    """Return what ties a seal or a note to this ledger, game and contest, and to `labels`."""
    return sealing.binding(game.ledger_id, game.name, game.state.contest_number, *labels)


def readers(state: GameState, players: Collection[str]) -> set[str]:
    """Return who could read the secrets, if these were the players. None of them may play.

    The Shelley's workflows play the bots, so she could read a bot's notes under any Scribe.
    """
    has_bots = any(login in state.slab.seated_bots for login in players)
    shelley_can_read = has_bots or sealed.sealing_of(state).automatic
    shelleys = [state.accounts.shelley] if shelley_can_read else []
    return {*secrets_of(state).readers, sealed.scribe_of(state), *shelleys}


def remember_fee(state: GameState, login: str, balance: str, amount: int) -> None:
    """Record a payment, even with no contest running, because this Move may then begin one."""
    fees = secrets_of(state).fees
    paid = fees.get(login, {})
    update(state, fees={**fees, login: {**paid, balance: paid.get(balance, 0) + amount}})


def number_phase(state: GameState) -> None:
    """Give the phase that has just begun its number, and the key if it is sealed."""
    number = sealed.sealing_of(state).secret_phases + 1
    sealed.update(state, secret_phases=number, secrets=secrets_of(state))
    open_for_orders(state)


def open_for_orders(state: GameState) -> None:
    sealing, key = sealed.sealing_of(state), secrets_of(state).key
    if sealing.phase and key:
        phase = sealing.phase.with_key(key, sealing.secret_phases, state.nday, sealing.ndays)
        sealed.update(state, phase=phase)
        state.world.due = phase.due


def hand_to_scribe(state: GameState, outcome: Outcome) -> None:
    """Close the current phase, and store all that its outcome may depend on."""
    if state.is_scribes_copy:  # The Scribe is playing an order with the effect "close".
        return
    rulebook, world = state.rulebook, state.world
    sealing, secrets = sealed.sealing_of(state), secrets_of(state)
    seals = sealing.phase.seals if sealing.phase else {}
    closed = ClosedPhase(
        number=sealing.secret_phases,
        name=world.phase,
        nday=state.nday,
        due=world.due,
        values={name: dict(values) for name, values in world.values.items()},
        things=dict(world.things),
        owners=dict(world.owners),
        players=dict(world.players),
        seals={login: seals[login][-1] for login in world.players if login in seals},
    )
    # A contest's starting things may lie in a secret place. From now on they could be anywhere.
    unseen = {id_: it for id_, it in world.things.items() if rulebook.is_secret_place(it.place)}
    world.things = {id_: it for id_, it in world.things.items() if id_ not in unseen}
    sealed.update(state, phase=None)
    update(state, closed=closed, unseen={**secrets.unseen, **unseen})
    world.phase, world.active, world.due = "", NOBODY, None
    world.turns += 1
    subject, facts = phase_title(state, closed), {"phase": closed.number, "name": closed.name}
    state.record(outcome, "phase-closed", subject, "closed", **facts)
