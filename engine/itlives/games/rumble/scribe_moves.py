"""The Scribe's Moves, which open, freeze and reveal a phase."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import Field

from itlives.games.rumble import auction, constants, gameplay, orders
from itlives.games.rumble.match import Match
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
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
        if match.phase:
            return _open_with_key(game, match, move.key, outcome)
        outcome.record("creation-ended", match=match.number, player=move.player)
        return _open_with_key(
            game, auction.draw_next_lot(match, game.nday, outcome), move.key, outcome
        )

    return _plan_by_trial(game, advance)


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
            after = auction.close_lot(match, orders_by_player, game.nday, outcome)
        elif phase.kind == "tie":
            after = auction.close_tie(match, orders_by_player, game.nday, outcome)
        else:
            after = gameplay.close_round(match, orders_by_player, move.adjust, game.nday, outcome)
        return after if after.ending else _open_with_key(game, after, move.next_key, outcome)

    return _plan_by_trial(game, advance)


def _check_adjustments(match: Match, move: Reveal) -> None:
    if move.adjust and match.stage != "gameplay":
        raise Refusal("unknown-key", "Only a Round has adjustments. Leave them out.", "adjust")
    if len(move.adjust) > constants.MAX_ADJUSTMENTS:
        reason = f"There are too many adjustments. Keep to {constants.MAX_ADJUSTMENTS}."
        raise Refusal("too-long", reason, "adjust")


def _open_with_key(game: RumbleState, match: Match, public_key: str, outcome: Outcome) -> Match:
    """Return the Match with its unopened phase numbered and open for orders."""
    assert match.phase
    phase = match.phase.with_key(public_key, match.phases + 1, game.nday, constants.NDAYS_TO_ORDER)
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
