"""Entry fees and top-ups."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from itlives.core.move import Move, Plan
from itlives.games.rumble import terms
from itlives.games.rumble.match import Contestant, Match
from itlives.games.rumble.ring import Ring
from itlives.language.fields import Number
from itlives.language.refusal import Refusal
from itlives.language.words import counted

FEES = range(terms.FEE, terms.MOST_FEE + 1, terms.FEE)


def _a_fee(shillings: int) -> int:
    if shillings not in FEES:
        fix = f"Pay {FEES[0]}, {FEES[1]} and so on, up to {FEES[-1]}."
        raise Refusal("bad-value", f"{shillings:,} shillings are no fee. {fix}")
    return shillings


class Paying(Move):
    fee: Annotated[Number, AfterValidator(_a_fee)] = Field(
        title="the shillings that you pay",
        description=f"the shillings that you pay, {terms.FEE} for each {terms.ENERGY} Energy",
    )


def energy_for(fee: int, late: int = 0) -> int:
    return fee // terms.FEE * terms.ENERGY - terms.LATENESS * late


def enter(ring: Ring, move: Paying) -> Plan:
    match, login = ring.running(), move.player
    if login in match.contestants:
        check_standing(match, login)
        reason = f'{login} is in Match {match.number} already. Before Gameplay, "top-up" buys more.'
        raise Refusal("already-joined", reason, "player")
    if login == match.scribe and match.automatic:
        reason = f"The workflows officiate in {login}'s name. To fight, have another Scribe named."
        raise Refusal("scribe-conflict", reason, "player")
    _check_room(match)
    _check_not_frozen(match)
    late = len(match.rounds)
    if (energy := energy_for(move.fee, late)) <= 0:
        enough = [fee for fee in FEES if energy_for(fee, late) > 0]
        fix = f"Pay {enough[0]} or more." if enough else "Wait for the next Match."
        reason = f"After {counted(late, 'finished Round')}, that fee leaves no Energy. {fix}"
        raise Refusal("too-late", reason, "fee" if enough else "move")
    ring.accounts.check_can_pay(login, move.fee, "fee")
    contestants = {**match.contestants, login: Contestant(login, move.fee, energy, late)}
    after = replace(match, contestants=contestants, stirred=ring.nday)
    return ring.plan(after, "match-entered", move.fee, player=login, energy=energy)


def best_entry(match: Match) -> int:
    """The Energy that the highest fee would buy a newcomer now, or 0 if none may enter."""
    try:
        _check_room(match)
        _check_not_frozen(match)
    except Refusal:
        return 0
    return 0 if match.ending else max(0, energy_for(terms.MOST_FEE, len(match.rounds)))


def top_up(ring: Ring, move: Paying) -> Plan:
    contestant, match = ring.contestant(move.player), ring.running()
    if match.stage == "gameplay":
        raise Refusal(
            "wrong-phase", "Gameplay has begun. Top up earlier in the next Match.", "move"
        )
    _check_not_frozen(match)
    if move.fee > (room := terms.MOST_FEE - contestant.paid):
        fix = f"Pay {room} or less." if room else "Yours is there already."
        reason = f"Starting Energy stops at {energy_for(terms.MOST_FEE)}. {fix}"
        raise Refusal("too-much-energy", reason, "fee" if room else "move")
    ring.accounts.check_can_pay(move.player, move.fee, "fee")
    energy = contestant.energy + energy_for(move.fee)
    after = match.with_contestant(move.player, paid=contestant.paid + move.fee, energy=energy)
    return ring.plan(after, "topped-up", move.fee, player=move.player, energy=energy)


def check_standing(match: Match, login: str) -> None:
    if login not in match.standing:
        reason = f"{login} was Defeated in Match {match.number}. Wait for the next."
        raise Refusal("defeated", reason, "player")


def _check_room(match: Match) -> None:
    if match.last_joining is not None and match.round > match.last_joining:
        last = f"after Round {match.last_joining}" if match.last_joining else "in Gameplay"
        reason = f"Nobody may enter Match {match.number} {last}. Wait for the next."
        raise Refusal("too-late", reason, "move")
    if len(match.contestants) >= terms.CONTESTANTS:
        reason = f"A Match has at most {terms.CONTESTANTS} Contestants. Wait for the next."
        raise Refusal("match-full", reason, "move")


def _check_not_frozen(match: Match) -> None:
    """The key may be out, and more Energy or a new target could then make void orders good."""
    if match.phase and match.phase.frozen:
        reason = f"The orders for {match.phase_title} are frozen. Send this after the reveal."
        raise Refusal("frozen", reason, "move")
