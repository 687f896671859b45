"""Sending sealed orders, and opening them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pydantic import Field

from itlives.core import sealing
from itlives.core.move import Move, Plan
from itlives.core.sealing import Seal
from itlives.core.sheet import Orders, Sheet
from itlives.games.rumble import sheets, terms
from itlives.games.rumble.entering import check_standing
from itlives.games.rumble.match import Match, Phase
from itlives.games.rumble.ring import Ring
from itlives.language.fields import Number
from itlives.language.refusal import Refusal


class OfAPhase(Move):
    phase: Number = Field(description="the phase's number, which the tools fill in")

    hints = dict.fromkeys(
        ("defense", "defence", "attack", "use", "bid", "bids", "power", "target", "orders"),
        'Orders are secret, so have the Play page or "itlives move" seal them.',
    )


class SendOrders(OfAPhase):
    sealed: Seal = Field(description='your orders, as the Play page or "itlives move" seals them')


class Opened(NamedTuple):
    player: str
    orders: Orders
    faults: list[str]
    """Why a seal counts as none."""


def taking_orders(match: Match) -> Phase:
    if match.phase is None or match.phase.key is None:
        what = "ended Creation" if match.phase is None else f"opened {match.phase_title} again"
        reason = f"No orders are taken now. Wait until the Scribe, {match.scribe}, has {what}."
        raise Refusal("wrong-phase", reason, "move")
    if match.phase.frozen:
        reason = f"The orders for {match.phase_title} are frozen. Wait for the reveal."
        raise Refusal("frozen", reason, "move")
    return match.phase


def check_phase(move: OfAPhase, number: int) -> None:
    if move.phase != number:
        reason = f"This was written for phase {move.phase:,}, and not {number:,}. Write it again."
        raise Refusal("stale-phase", reason, "phase")


def sheet_for(stage: str, ring: Ring, login: str) -> Sheet:
    """`stage` is the one that the Move belongs to."""
    match = ring.running()
    phase = taking_orders(match)
    if match.stage != stage:
        right = "bid" if match.stage == "auction" else "allocate"
        raise Refusal("wrong-phase", f'It is {match.phase_title}. Send "{right}".', "move")
    ring.contestant(login)
    check_standing(match, login)
    if login == match.scribe:
        reason = 'The Scribe\'s orders go with the freeze. Give them to "itlives scribe freeze".'
        if stage == "auction":
            reason = "The Scribe can't bid. Telepathy and Legislative Veto are theirs instead."
        raise Refusal("not-a-hero", reason, "player")
    if login not in match.heroes:
        reason = "Only those who tied bid again. Wait for the next phase."
        raise Refusal("not-tied", reason, "player")
    if len(phase.seals.get(login, ())) >= terms.SEALS:
        reason = f"{login} has sent {terms.SEALS} seals in this phase. Those stand."
        raise Refusal("too-many-seals", reason, "player")
    return sheets.sheet(ring, match, login)


def send(stage: str, ring: Ring, move: SendOrders) -> Plan:
    match = ring.running()
    phase = taking_orders(match)
    check_phase(move, phase.number)
    sheet_for(stage, ring, move.player)
    earlier = phase.seals.get(move.player, ())
    own = (*earlier, move.sealed)
    after = replace(match, phase=replace(phase, seals={**phase.seals, move.player: own}))
    facts = {
        "phase": phase.number,
        "phase_title": match.phase_title,
        "stage": stage,
        "again": bool(earlier),
    }
    return ring.plan(after, "orders-sealed", 0, player=move.player, **facts)


def opened(ring: Ring, match: Match, private_key: str) -> Iterator[Opened]:
    """In order of entry. The first bid on each Power stands, and the last Allocation."""
    assert match.phase
    for login in match.standing:
        if login not in match.phase.seals:
            continue
        sheet = sheets.sheet(ring, match, login)
        orders, faults = dict[str, int](), []
        for seal in match.phase.seals[login][-1 if match.stage == "gameplay" else 0 :]:
            try:
                more = {**sealing.opened(seal, private_key, sheet.binding), **orders}
                sheet.check(more)
                orders = more
            except Refusal as refusal:
                faults.append(refusal.fault)
        in_order = {box.name: orders[box.name] for box in sheet.boxes if box.name in orders}
        yield Opened(login, in_order, faults)
