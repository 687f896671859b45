"""Sending sealed orders, and opening them with the phase's private key."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pydantic import Field

from itlives.games.rumble import constants, sheets
from itlives.games.rumble.fees import check_not_defeated
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.state import RumbleState
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.sealing import Seal
from itlives.ledger.move import Move, Plan
from itlives.ledger.order_sheet import Orders, Sheet
from itlives.rules.fields import Number
from itlives.rules.refusal import Refusal


class PhaseMove(Move):
    """A Move that is written for one phase, and is refused in any other."""

    phase: Number = Field(description="the phase's number, which the tools fill in")

    hints = dict.fromkeys(
        ("defense", "defence", "attack", "use", "bid", "bids", "power", "target", "orders"),
        'Orders are secret, so have the Play page or "itlives move" seal them.',
    )


class SendOrders(PhaseMove):
    sealed: Seal = Field(description='your orders, as the Play page or "itlives move" seals them')


class OpenedOrders(NamedTuple):
    """What one player's seals held."""

    player: str
    orders: Orders
    errors: list[str]
    """For each seal that counts as no orders, the reason."""


def send_orders(stage: str, game: RumbleState, move: SendOrders) -> Plan:
    """Judge a `bid` or an `allocate`. `stage` is the stage of a Match that takes this Move."""
    match = game.require_match()
    phase = require_taking_orders(match)
    check_phase_number(move, phase.number)
    require_sheet(stage, game, move.player)
    earlier = phase.seals.get(move.player, ())
    seals = {**phase.seals, move.player: (*earlier, move.sealed)}
    return game.plan(
        replace(match, phase=replace(phase, seals=seals)),
        "orders-sealed",
        player=move.player,
        phase=phase.number,
        phase_title=match.phase_title,
        stage=stage,
        again=bool(earlier),
    )


def require_sheet(stage: str, game: RumbleState, login: str) -> Sheet:
    """Return a Hero's order sheet, or refuse if they can't send orders for `stage` now."""
    match = game.require_match()
    phase = require_taking_orders(match)
    if match.stage != stage:
        right_move = "bid" if match.stage == "auction" else "allocate"
        raise Refusal("wrong-phase", f'It is {match.phase_title}. Send "{right_move}".', "move")
    game.require_contestant(login)
    check_not_defeated(match, login)
    if login == match.scribe:
        reason = 'The Scribe\'s orders go with the freeze. Give them to "itlives scribe freeze".'
        if stage == "auction":
            reason = "The Scribe can't bid. Telepathy and Legislative Veto are theirs instead."
        raise Refusal("not-a-hero", reason, "player")
    if login not in match.heroes:
        reason = "Only those who tied bid again. Wait for the next phase."
        raise Refusal("not-tied", reason, "player")
    if len(phase.seals.get(login, ())) >= (limit := constants.MAX_SEALS_PER_PHASE):
        reason = f"{login} has sent the limit of {limit} seals in this phase. Those still count."
        raise Refusal("too-many-seals", reason, "player")
    return sheets.order_sheet(game, match, login)


def require_taking_orders(match: Match) -> Phase:
    """Return the current phase if it is open and not frozen, or refuse the Move."""
    if match.phase is None or match.phase.key is None:
        action = "ended Creation" if match.phase is None else f"opened {match.phase_title} again"
        reason = f"No orders are taken now. Wait until the Scribe, {match.scribe}, has {action}."
        raise Refusal("wrong-phase", reason, "move")
    if match.phase.frozen:
        reason = f"The orders for {match.phase_title} are frozen. Wait for the reveal."
        raise Refusal("frozen", reason, "move")
    return match.phase


def check_phase_number(move: PhaseMove, number: int) -> None:
    if move.phase != number:
        reason = f"This was written for phase {move.phase:,}, and not {number:,}. Write it again."
        raise Refusal("stale-phase", reason, "phase")


def open_seals(game: RumbleState, match: Match, private_key: str) -> Iterator[OpenedOrders]:
    """Yield the orders of each standing Contestant who sent any, in order of entry.

    In the Auction, a Hero's first bid on each Power stands. In a Round, only their last seal does.
    """
    assert match.phase
    for login in match.standing:
        if login not in match.phase.seals:
            continue
        seals, sheet = match.phase.seals[login], sheets.order_sheet(game, match, login)
        orders, errors = dict[str, int](), []
        for seal in seals[-1:] if match.stage == "gameplay" else seals:
            try:
                combined = {**sealing.open_seal(seal, private_key, sheet.binding), **orders}
                sheet.check(combined)
                orders = combined
            except Refusal as refusal:
                errors.append(refusal.first_sentence)
        in_sheet_order = {box.name: orders[box.name] for box in sheet.boxes if box.name in orders}
        yield OpenedOrders(login, in_sheet_order, errors)
