"""The Scribe's Moves, which open, freeze and reveal a phase."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import Field

from itlives.games.engine.triggers import trigger_for_all
from itlives.games.rumble import auction, constants, gameplay, orders
from itlives.games.rumble.match import Match
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Event, Outcome, casts_dice
from itlives.ledger.secrets import moves
from itlives.rules.fields import OneOrMore
from itlives.rules.refusal import Refusal


class Reveal(moves.Reveal):
    adjust: OneOrMore[Any] = Field((), description="what the Powers in prose do, and why")


def open_phase(game: RumbleState, move: moves.OpenPhase) -> Plan:
    """Judge ending Creation, or opening a phase that the Shelley has restarted."""
    moves.check_opening(sealed_contest(game), move)
    match = game.require_match()

    def advance(outcome: Outcome) -> Match:
        outcome.record("creation-ended", match=match.number, player=move.player)
        return auction.draw_next_lot(game, match, outcome)

    if match.phase:
        return Plan(partial(_open_with_key, game, move.key))
    return _plan_by_trial(game, advance, move.key)


def freeze(game: RumbleState, move: moves.Freeze) -> Plan:
    """Judge closing the phase to further orders. A Scribe who fights adds their own here."""
    moves.check_freeze(sealed_contest(game), move)
    match = game.require_match()
    assert match.phase
    return game.plan(
        replace(match, phase=moves.frozen(match.phase, move)),
        "orders-frozen",
        player=move.player,
        phase=move.phase,
        phase_title=match.phase_title,
        named=match.awaited,
    )


def reveal(game: RumbleState, move: Reveal) -> Plan:
    """Judge publishing the private key, which carries out the orders and opens the next phase."""
    moves.check_reveal(sealed_contest(game), move)
    match = game.require_match()
    phase = match.phase
    assert phase
    _check_adjustments(match, move)
    opened = list(orders.open_seals(game, move.private_key))
    orders_by_player = {sent.player: sent.orders for sent in opened}

    def advance(outcome: Outcome) -> Match:
        facts = {"match": match.number, "phase": phase.number, "phase_title": match.phase_title}
        outcome.record("orders-revealed", player=move.player, **facts)
        for login, _, errors in opened:
            for error in errors:
                outcome.record("orders-voided", player=login, **facts, reason=error)
        if phase.kind == "lot":
            return auction.close_lot(game, match, orders_by_player, outcome)
        if phase.kind == "tie":
            return auction.close_tie(game, match, orders_by_player, outcome)
        return gameplay.resolve_round(match, orders_by_player, move.adjust, game.nday, outcome)

    return _plan_by_trial(game, advance, move.next_key)


def _check_adjustments(match: Match, move: Reveal) -> None:
    if move.adjust and match.stage != "gameplay":
        raise Refusal("unknown-key", "Only a Round has adjustments. Leave them out.", "adjust")
    if len(move.adjust) > constants.MAX_ADJUSTMENTS:
        reason = f"There are too many adjustments. Keep to {constants.MAX_ADJUSTMENTS}."
        raise Refusal("too-long", reason, "adjust")


def _go_on(game: RumbleState, after: Match, public_key: str, outcome: Outcome) -> None:
    """Put a closed phase's result in force. Then open the next one, unless the Match ends."""
    game.update_match(after, outcome)
    if after.phase and after.phase.is_resolved:
        gameplay.finish_round(game, outcome)
    if game.match and game.match.stage == "gameplay":
        trigger_for_all("start-of-round", game, outcome)
    game.after_move(outcome)
    if game.match:
        _open_with_key(game, public_key, outcome)


def _open_with_key(game: RumbleState, public_key: str, outcome: Outcome) -> None:
    """Number the Match's unopened phase, and open it for orders."""
    match = game.require_match()
    assert match.phase
    ndays = game.ndays_of(match.phase.kind)
    phase = match.phase.with_key(public_key, match.phases + 1, game.nday, ndays)
    outcome.record(
        "phase-opened",
        match=match.number,
        phase=phase.number,
        phase_title=match.phase_title,
        stage=match.stage,
        due=phase.due,
    )
    used_keys = (*match.used_keys, public_key)
    game.match = replace(match, phase=phase, phases=phase.number, used_keys=used_keys)


def _plan_by_trial(game: RumbleState, advance: Callable[[Outcome], Match], next_key: str) -> Plan:
    """Plan to close a phase, and try that without dice to find out whether it needs any.

    `advance` returns the new Match and changes nothing. If it refuses, it must do so before its
    first die. If it needs no dice, the plan reuses its result, since a Resolution is slow.
    """
    results: list[tuple[Match, list[Event]]] = []

    def try_out(trial: Outcome) -> None:
        after = advance(trial)
        results.append((after, list(trial.events)))
        _go_on(game.copy(game.accounts.copy()), after, next_key, trial)

    def play(outcome: Outcome) -> None:
        after, events = results[0] if results else (advance(outcome), [])
        outcome.events += events
        _go_on(game, after, next_key, outcome)

    return Plan(play, casts_dice(try_out))
