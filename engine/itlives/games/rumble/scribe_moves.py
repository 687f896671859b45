"""The Scribe's Moves, which open, freeze and reveal a phase."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import Field

from itlives.games.rumble import auction, constants, gameplay, orders
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.orders import PhaseMove, check_phase_number
from itlives.games.rumble.state import RumbleState
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.sealing import PublicKey, Seal
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Digest, Number, OneOrMore
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words


class OpenPhase(PhaseMove):
    key: PublicKey = Field(description="a fresh public key, to which orders are sealed")


class Freeze(PhaseMove):
    sealed: Seal | None = Field(None, description="the orders of a Scribe who fights")
    seen: Number | None = Field(None, description="how many seals the Scribe had read by then")


class Reveal(PhaseMove):
    private_key: Digest = Field(description="the key that opens this phase's seals")
    next_key: PublicKey = Field(description="a fresh public key for the next phase")
    adjust: OneOrMore[Any] = Field((), description="what the Powers in prose do, and why")


def open_phase(game: RumbleState, move: OpenPhase) -> Plan:
    """Judge ending Creation, or opening a phase that the Shelley has restarted."""
    match = game.require_scribe(move.player)
    check_unopened(match)
    if len(match.contestants) < 2:
        reason = "A Match needs two Contestants to leave Creation. Wait for them to enter."
        raise Refusal("too-few-contestants", reason, "move")
    check_phase_number(move, match.phases + 1)
    _check_key_is_new(game, move.key, "key")

    def advance(outcome: Outcome) -> Match:
        if match.phase:
            return _open_with_key(game, match, move.key, outcome)
        outcome.record("creation-ended", match=match.number, player=move.player)
        return _open_with_key(
            game, auction.draw_next_lot(match, game.nday, outcome), move.key, outcome
        )

    return _plan_by_trial(game, advance)


def freeze(game: RumbleState, move: Freeze) -> Plan:
    """Judge closing the phase to further orders. A Scribe who fights adds their own here."""
    match = game.require_scribe(move.player)
    phase = orders.require_taking_orders(match)
    check_phase_number(move, phase.number)
    if match.awaited and game.nday < phase.due:
        reason = (
            f"Orders are awaited from {join_words(match.awaited)}. Freeze once they have landed, "
            f"or from Nday {phase.due} on."
        )
        raise Refusal("orders-awaited", reason, "move")
    if move.sealed and not scribe_has_orders(match):
        reason = "Only a standing Scribe has orders, and only in a Round. Leave them out."
        raise Refusal("unknown-key", reason, "sealed")
    if move.seen not in (None, phase.count):
        reason = "A seal has landed that the Scribe had not read. Pull, and freeze again."
        raise Refusal("orders-changed", reason, "seen")
    seals = {**phase.seals, move.player: (move.sealed,)} if move.sealed else phase.seals
    return game.plan(
        replace(match, phase=replace(phase, seals=seals, frozen=True)),
        "orders-frozen",
        player=move.player,
        phase=phase.number,
        phase_title=match.phase_title,
        named=match.awaited,
    )


def reveal(game: RumbleState, move: Reveal) -> Plan:
    """Judge publishing the private key, which carries out the orders and opens the next phase."""
    match = game.require_scribe(move.player)
    phase = _check_reveal(game, match, move)
    opened = list(orders.open_seals(game, match, move.private_key))
    orders_by_player = {sent.player: sent.orders for sent in opened}

    def advance(outcome: Outcome) -> Match:
        facts = {"match": match.number, "phase": phase.number, "phase_title": match.phase_title}
        outcome.record("orders-revealed", player=move.player, **facts)
        for login, _, errors in opened:
            for error in errors:
                outcome.record("orders-voided", player=login, **facts, reason=error)
        if phase.kind == "lot":
            after = auction.close_lot(match, orders_by_player, game.nday, outcome)
        elif phase.kind == "tie":
            after = auction.close_tie(match, orders_by_player, game.nday, outcome)
        else:
            after = gameplay.close_round(match, orders_by_player, move.adjust, game.nday, outcome)
        return after if after.ending else _open_with_key(game, after, move.next_key, outcome)

    return _plan_by_trial(game, advance)


def scribe_has_orders(match: Match) -> bool:
    """Return whether the Scribe gives orders of their own in this phase."""
    return match.stage == "gameplay" and match.scribe in match.standing


def check_unopened(match: Match) -> None:
    """Refuse the Move if the Scribe has already opened the current phase."""
    if match.phase and match.phase.key:
        reason = f'The Scribe has opened {match.phase_title} already. Next comes "freeze".'
        raise Refusal("wrong-phase", reason, "move")


def _check_reveal(game: RumbleState, match: Match, move: Reveal) -> Phase:
    """Return the phase that the Move reveals, or refuse the Move."""
    phase = match.phase
    if phase and not phase.frozen and sealing.public_key(move.private_key) == phase.key:
        reason = f"No freeze has played. Once this Move is sent, {constants.KEY_IS_OUT}"
        raise Refusal("key-is-out", reason, "private-key")
    phase = match.require_frozen_phase()
    check_phase_number(move, phase.number)
    if sealing.public_key(move.private_key) != phase.key:
        reason = (
            f'This is not the key of {match.phase_title}. Run "itlives scribe reveal" with the '
            'secret that opened it. If that is lost, the Shelley can send "restart-phase".'
        )
        raise Refusal("wrong-private-key", reason, "private-key")
    _check_key_is_new(game, move.next_key, "next-key")
    if move.adjust and phase.kind != "allocation":
        raise Refusal("unknown-key", "Only a Round has adjustments. Leave them out.", "adjust")
    if len(move.adjust) > constants.MAX_ADJUSTMENTS:
        reason = f"There are too many adjustments. Keep to {constants.MAX_ADJUSTMENTS}."
        raise Refusal("too-long", reason, "adjust")
    return phase


def _check_key_is_new(game: RumbleState, public_key: str, move_key: str) -> None:
    """Refuse a key that any Match has used, because its private key may be public by now."""
    if any(public_key in match.used_keys for match in game.matches):
        reason = 'This key has been used already. Let "itlives scribe" make a fresh one.'
        raise Refusal("stale-key", reason, move_key)


def _open_with_key(game: RumbleState, match: Match, public_key: str, outcome: Outcome) -> Match:
    """Return the Match with its unopened phase numbered and open for orders."""
    assert match.phase
    phase = Phase(match.phase.kind, match.phases + 1, public_key, game.nday)
    outcome.record(
        "phase-opened",
        match=match.number,
        phase=phase.number,
        phase_title=match.phase_title,
        stage=match.stage,
        due=phase.due,
    )
    used_keys = (*match.used_keys, public_key)
    return replace(match, phase=phase, phases=phase.number, used_keys=used_keys)


class _DiceNeededError(Exception):
    """A trial run tried to cast a die."""


def _no_dice(_index: int, _sides: int) -> int:
    raise _DiceNeededError


def _plan_by_trial(game: RumbleState, advance: Callable[[Outcome], Match]) -> Plan:
    """Plan a Move by running `advance` without dice, to find out whether it needs any.

    `advance` returns the new Match and changes nothing. If it refuses, it must do so before its
    first die. If the trial needs no dice, the plan reuses its result.
    """
    trial = Outcome(_no_dice)
    try:
        after = advance(trial)
    except _DiceNeededError:
        return Plan(lambda outcome: game.update_match(advance(outcome), outcome), needs_dice=True)

    def play(outcome: Outcome) -> None:
        outcome.events += trial.events
        game.update_match(after, outcome)

    return Plan(play)
