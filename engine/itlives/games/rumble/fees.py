"""The Moves that buy Energy: entering a Match, and topping up."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field, create_model

from itlives.games.rumble.match import Contestant, Match
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Move, Plan
from itlives.rules.fields import Number
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, pluralize


class PayFee(Move):
    fee: Number


@lru_cache(maxsize=16)
def fee_model(fees: range, energy_per_step: int) -> type[PayFee]:
    """Return the keys of a Move that pays one of these fees."""

    def validate(shillings: int) -> int:
        if shillings not in fees:
            choices = join_words(map(str, fees), "or")
            if len(fees) > 3:
                choices = f"{fees[0]}, {fees[1]} and so on, up to {fees[-1]}"
            reason = f"The fee can't be {pluralize(shillings, 'shilling')}. Pay {choices}."
            raise Refusal("bad-value", reason)
        return shillings

    title = "the shillings that you pay"
    field = Field(title=title, description=f"{title}, {fees[0]} for each {energy_per_step} Energy")
    fee = Annotated[Number, AfterValidator(validate)]
    return create_model("PayFee", __base__=PayFee, fee=(fee, field))


def enter_match(game: RumbleState, move: PayFee) -> Plan:
    match, login = game.require_match(), move.player
    if login in match.contestants:
        check_not_defeated(match, login)
        reason = f'{login} is in Match {match.number} already. Before Gameplay, "top-up" buys more.'
        raise Refusal("already-joined", reason, "player")
    if match.automatic and login in game.order_readers(match.scribe):
        reason = (
            f"{login} could read the sealed orders, because the Scribe is automatic. To fight, "
            'have the Shelley name a person as the Scribe, with "restart-phase".'
        )
        raise Refusal("scribe-conflict", reason, "player")
    _check_open_to_newcomers(game, match)
    rule, rounds_missed = game.rulebook.matches, len(match.rounds)
    if (energy := entry_energy(game, move.fee)) <= 0:
        enough = [fee for fee in rule.fees if entry_energy(game, fee) > 0]
        fix = f"Pay {enough[0]} or more." if enough else "Wait for the next Match."
        cause = f"After {pluralize(rounds_missed, 'finished Round')}, that fee leaves no Energy."
        raise Refusal("too-late", f"{cause} {fix}", "fee" if enough else "move")
    game.accounts.check_can_pay(login, move.fee, "fee")
    bought = rule.energy_for(move.fee)
    contestant = Contestant(login, move.fee, bought, energy, rounds_missed, bought - energy)
    contestants = {**match.contestants, login: contestant}
    after = replace(match, contestants=contestants, last_activity=game.nday)
    return game.plan(after, "match-entered", fee=move.fee, player=login, energy=energy)


def top_up(game: RumbleState, move: PayFee) -> Plan:
    contestant, match = game.require_contestant(move.player), game.require_match()
    if match.stage == "gameplay":
        reason = "Gameplay has begun. Top up earlier in the next Match."
        raise Refusal("wrong-phase", reason, "move")
    _check_not_frozen(match)
    rule = game.rulebook.matches
    allowed = [fee for fee in rule.fees if contestant.paid + fee <= rule.max_fee]
    if move.fee not in allowed:
        fix = f"Pay {allowed[-1]} or less." if allowed else "You have reached that limit."
        reason = f"Starting Energy stops at {rule.energy_for(rule.max_fee)}. {fix}"
        raise Refusal("too-much-energy", reason, "fee" if allowed else "move")
    game.accounts.check_can_pay(move.player, move.fee, "fee")
    bought = rule.energy_for(move.fee)
    energy = contestant.energy + bought
    after = match.with_contestant(
        move.player,
        paid=contestant.paid + move.fee,
        bought_energy=contestant.bought_energy + bought,
        energy=energy,
    )
    return game.plan(after, "topped-up", fee=move.fee, player=move.player, energy=energy)


def entry_energy(game: RumbleState, fee: int) -> int:
    """Return the Energy that a fee buys a newcomer now. For a late joiner it may be 0 or less."""
    rulebook, rounds_missed = game.rulebook, len(game.match.rounds) if game.match else 0
    return rulebook.matches.energy_for(fee) - rulebook.late_joiners.penalty * rounds_missed


def max_entry_energy(game: RumbleState) -> int:
    """Return the Energy that the highest fee buys a newcomer now, or 0 if nobody may enter."""
    try:
        _check_open_to_newcomers(game, game.require_match())
    except Refusal:
        return 0
    return max(0, entry_energy(game, game.rulebook.matches.max_fee))


def check_not_defeated(match: Match, login: str) -> None:
    """Refuse the Move of a Contestant who has been Defeated."""
    if login not in match.standing:
        reason = f"{login} was Defeated in Match {match.number}. Wait for the next."
        raise Refusal("defeated", reason, "player")


def _check_open_to_newcomers(game: RumbleState, match: Match) -> None:
    if match.last_joining is not None and match.round > match.last_joining:
        when = f"after Round {match.last_joining}" if match.last_joining else "in Gameplay"
        reason = f"Nobody may enter Match {match.number} {when}. Wait for the next."
        raise Refusal("too-late", reason, "move")
    if len(match.contestants) >= (room := game.rulebook.about.players or 0):
        reason = f"A Match has at most {room} Contestants. Wait for the next."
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
