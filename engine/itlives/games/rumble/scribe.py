"""The Scribe's Moves that open and close a phase."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import Field

from itlives.core import sealing
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.sealing import PublicKey, Seal
from itlives.games.rumble import auction, gameplay, orders, terms
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.orders import OfAPhase, check_phase
from itlives.games.rumble.ring import Ring
from itlives.language.fields import Digest, Number, OneOrMore
from itlives.language.refusal import Refusal
from itlives.language.words import series

KEY_IS_OUT = 'anyone can read the orders of this phase, and the Shelley must send "restart-phase".'


class OpenPhase(OfAPhase):
    key: PublicKey = Field(description="a fresh public key, to which orders are sealed")


class Freeze(OfAPhase):
    sealed: Seal | None = Field(None, description="the orders of a Scribe who fights")
    seen: Number | None = Field(None, description="how many seals the Scribe had read by then")


class Reveal(OfAPhase):
    private_key: Digest = Field(description="the key that opens this phase's seals")
    next_key: PublicKey = Field(description="a fresh public key for the next phase")
    adjust: OneOrMore[Any] = Field((), description="what the Powers in prose do, and why")


def open_phase(ring: Ring, move: OpenPhase) -> Plan:
    """It ends Creation, or opens a phase that the Shelley has restarted."""
    match = ring.scribes(move.player)
    check_unopened(match)
    if len(match.contestants) < 2:
        reason = "A Match needs two Contestants to leave Creation. Wait for them to enter."
        raise Refusal("too-few-contestants", reason, "move")
    check_phase(move, match.phases + 1)
    _check_fresh(ring, move.key, "key")

    def step(outcome: Outcome) -> Match:
        if match.phase:
            return _opened(ring, match, move.key, outcome)
        outcome.record("creation-ended", match=match.number, player=move.player)
        return _opened(ring, auction.next_lot(match, outcome), move.key, outcome)

    return _plan(ring, step)


def freeze(ring: Ring, move: Freeze) -> Plan:
    match = ring.scribes(move.player)
    phase = orders.taking_orders(match)
    check_phase(move, phase.number)
    if match.awaited and ring.nday < phase.due:
        reason = (
            f"Orders are awaited from {series(match.awaited)}. Freeze once they have landed, or "
            f"from Nday {phase.due} on."
        )
        raise Refusal("orders-awaited", reason, "move")
    if move.sealed and not fights(match):
        reason = "Only a standing Scribe has orders, and only in a Round. Leave them out."
        raise Refusal("unknown-key", reason, "sealed")
    if move.seen not in (None, phase.count):
        reason = "A seal has landed that the Scribe had not read. Pull, and freeze again."
        raise Refusal("orders-changed", reason, "seen")
    seals = {**phase.seals, move.player: (move.sealed,)} if move.sealed else phase.seals
    after = replace(match, phase=replace(phase, seals=seals, frozen=True))
    facts = {"phase": phase.number, "phase_title": match.phase_title, "named": match.awaited}
    return ring.plan(after, "orders-frozen", 0, player=move.player, **facts)


def reveal(ring: Ring, move: Reveal) -> Plan:
    match = ring.scribes(move.player)
    if (
        match.phase
        and not match.phase.frozen
        and sealing.public_key(move.private_key) == match.phase.key
    ):
        reason = f"No freeze has played. Once this Move is sent, {KEY_IS_OUT}"
        raise Refusal("key-is-out", reason, "private-key")
    phase = frozen_phase(match)
    check_phase(move, phase.number)
    if sealing.public_key(move.private_key) != phase.key:
        reason = (
            f'This is not the key of {match.phase_title}. Run "itlives scribe reveal" with the '
            'secret that opened it. If that is lost, the Shelley can send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason, "private-key")
    _check_fresh(ring, move.next_key, "next-key")
    if move.adjust and phase.kind != "allocation":
        raise Refusal("unknown-key", "Only a Round has adjustments. Leave them out.", "adjust")
    if len(move.adjust) > terms.ADJUSTMENTS:
        raise Refusal("too-long", f"Keep to {terms.ADJUSTMENTS} adjustments.", "adjust")
    found = list(orders.opened(ring, match, move.private_key))
    sent = {each.player: each.orders for each in found}

    def step(outcome: Outcome) -> Match:
        facts = {"match": match.number, "phase": phase.number, "phase_title": match.phase_title}
        outcome.record("orders-revealed", player=move.player, **facts)
        for login, _, faults in found:
            for fault in faults:
                outcome.record("orders-voided", player=login, **facts, reason=fault)
        if phase.kind == "allocation":
            after = gameplay.close_round(match, sent, move.adjust, ring.nday, outcome)
        else:
            close = auction.close_lot if phase.kind == "lot" else auction.close_tie
            after = close(match, sent, outcome)
        return after if after.ending else _opened(ring, after, move.next_key, outcome)

    return _plan(ring, step)


def fights(match: Match) -> bool:
    """Whether the Scribe has orders of their own in this phase."""
    return match.stage == "gameplay" and match.scribe in match.standing


def check_unopened(match: Match) -> None:
    if match.phase and match.phase.key:
        reason = f'The Scribe has opened {match.phase_title} already. Next comes "freeze".'
        raise Refusal("wrong-phase", reason, "move")


def frozen_phase(match: Match) -> Phase:
    if match.phase is None or not match.phase.frozen:
        reason = 'No orders are frozen. A "freeze" must play before the reveal.'
        raise Refusal("not-frozen", reason, "move")
    return match.phase


def _check_fresh(ring: Ring, key: str, at: str) -> None:
    """The private keys of past Matches are public too."""
    if any(key in match.keys for match in ring.matches):
        reason = 'This key has served already. Let "itlives scribe" make a fresh one.'
        raise Refusal("stale-key", reason, at)


def _opened(ring: Ring, match: Match, key: str, outcome: Outcome) -> Match:
    assert match.phase
    phase = Phase(match.phase.kind, match.phases + 1, key, ring.nday)
    facts = {
        "phase": phase.number,
        "phase_title": match.phase_title,
        "stage": match.stage,
        "due": phase.due,
    }
    outcome.record("phase-opened", match=match.number, **facts)
    return replace(match, phase=phase, phases=phase.number, keys=(*match.keys, key))


class _DieWantedError(Exception):
    pass


def _no_dice(_place: int, _sides: int) -> int:
    raise _DieWantedError


def _plan(ring: Ring, step: Callable[[Outcome], Match]) -> Plan:
    """A step alters nothing, so trying it shows whether it casts a die. It refuses before any."""
    trial = Outcome(_no_dice)
    try:
        after = step(trial)
    except _DieWantedError:
        return Plan(lambda outcome: ring.become(step(outcome), outcome), needs_dice=True)

    def play(outcome: Outcome) -> None:
        outcome.events += trial.events
        ring.become(after, outcome)

    return Plan(play)
