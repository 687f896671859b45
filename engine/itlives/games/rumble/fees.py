"""The Moves that buy Energy: entering a Match, and topping up."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from itlives.games.rumble import constants
from itlives.games.rumble.match import Contestant, Match
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Move, Plan
from itlives.rules.fields import Number
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize

FEES = range(constants.FEE_STEP, constants.MAX_FEE + 1, constants.FEE_STEP)


def _validate_fee(shillings: int) -> int:
    if shillings not in FEES:
        fix = f"Pay {FEES[0]}, {FEES[1]} and so on, up to {FEES[-1]}."
        raise Refusal("bad-value", f"The fee can't be {pluralize(shillings, 'shilling')}. {fix}")
    return shillings


class PayFee(Move):
    fee: Annotated[Number, AfterValidator(_validate_fee)] = Field(
        title="the shillings that you pay",
        description="the shillings that you pay, "
        f"{constants.FEE_STEP} for each {constants.ENERGY_PER_FEE_STEP} Energy",
    )


def enter_match(game: RumbleState, move: PayFee) -> Plan:
    match, login = game.require_match(), move.player
    if login in match.contestants:
        check_not_defeated(match, login)
        reason = f'{login} is in Match {match.number} already. Before Gameplay, "top-up" buys more.'
        raise Refusal("already-joined", reason, "player")
    if login == match.scribe and match.automatic:
        reason = f"The workflows act as Scribe for {login}. To fight, have another Scribe named."
        raise Refusal("scribe-conflict", reason, "player")
    _check_open_to_newcomers(match)
    rounds_missed = len(match.rounds)
    if (energy := energy_for(move.fee, rounds_missed)) <= 0:
        enough = [fee for fee in FEES if energy_for(fee, rounds_missed) > 0]
        fix = f"Pay {enough[0]} or more." if enough else "Wait for the next Match."
        cause = f"After {pluralize(rounds_missed, 'finished Round')}, that fee leaves no Energy."
        raise Refusal("too-late", f"{cause} {fix}", "fee" if enough else "move")
    game.accounts.check_can_pay(login, move.fee, "fee")
    contestants = {**match.contestants, login: Contestant(login, move.fee, energy, rounds_missed)}
    after = replace(match, contestants=contestants, last_activity=game.nday)
    return game.plan(after, "match-entered", fee=move.fee, player=login, energy=energy)


def top_up(game: RumbleState, move: PayFee) -> Plan:
    contestant, match = game.require_contestant(move.player), game.require_match()
    if match.stage == "gameplay":
        reason = "Gameplay has begun. Top up earlier in the next Match."
        raise Refusal("wrong-phase", reason, "move")
    _check_not_frozen(match)
    if move.fee > (max_top_up := constants.MAX_FEE - contestant.paid):
        fix = f"Pay {max_top_up} or less." if max_top_up else "You have reached that limit."
        reason = f"Starting Energy stops at {energy_for(constants.MAX_FEE)}. {fix}"
        raise Refusal("too-much-energy", reason, "fee" if max_top_up else "move")
    game.accounts.check_can_pay(move.player, move.fee, "fee")
    energy = contestant.energy + energy_for(move.fee)
    after = match.with_contestant(move.player, paid=contestant.paid + move.fee, energy=energy)
    return game.plan(after, "topped-up", fee=move.fee, player=move.player, energy=energy)


def energy_for(fee: int, rounds_missed: int = 0) -> int:
    """Return the Energy that a fee buys. For a late joiner it may be 0 or less."""
    bought = fee // constants.FEE_STEP * constants.ENERGY_PER_FEE_STEP
    return bought - constants.LATE_PENALTY * rounds_missed


def max_entry_energy(match: Match) -> int:
    """Return the Energy that the highest fee buys a newcomer now, or 0 if nobody may enter."""
    try:
        _check_open_to_newcomers(match)
    except Refusal:
        return 0
    return 0 if match.ending else max(0, energy_for(constants.MAX_FEE, len(match.rounds)))


def check_not_defeated(match: Match, login: str) -> None:
    """Refuse the Move of a Contestant who has been Defeated."""
    if login not in match.standing:
        reason = f"{login} was Defeated in Match {match.number}. Wait for the next."
        raise Refusal("defeated", reason, "player")


def _check_open_to_newcomers(match: Match) -> None:
    if match.last_joining is not None and match.round > match.last_joining:
        when = f"after Round {match.last_joining}" if match.last_joining else "in Gameplay"
        reason = f"Nobody may enter Match {match.number} {when}. Wait for the next."
        raise Refusal("too-late", reason, "move")
    if len(match.contestants) >= constants.MAX_CONTESTANTS:
        reason = f"A Match has at most {constants.MAX_CONTESTANTS} Contestants. Wait for the next."
        raise Refusal("match-full", reason, "move")
    _check_not_frozen(match)


def _check_not_frozen(match: Match) -> None:
    """Refuse a payment between the freeze and the reveal.

    The private key may be public by then. Someone who has read the orders could then make invalid
    ones valid, by adding Energy or a new target.
    """
    if match.phase and match.phase.frozen:
        reason = f"The orders for {match.phase_title} are frozen. Send this after the reveal."
        raise Refusal("frozen", reason, "move")
