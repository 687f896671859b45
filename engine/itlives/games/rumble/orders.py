"""Sending sealed orders, and opening them with the phase's private key."""

from collections.abc import Iterator
from dataclasses import replace

from itlives.games.base.scribe import OpenedOrders
from itlives.games.rumble import sheets
from itlives.games.rumble.fees import check_not_defeated
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.move import Plan
from itlives.ledger.order_sheet import Sheet, decode_orders
from itlives.ledger.secrets import moves
from itlives.rules.refusal import Refusal


def send_orders(stage: str, game: RumbleState, move: moves.SendOrders) -> Plan:
    """Judge a `bid` or an `allocate`. `stage` is the stage of a Match that takes this Move."""
    moves.check_sending(sealed_contest(game), move)
    require_sheet(stage, game, move.player)
    match = game.require_match()
    assert match.phase
    phase = match.phase.with_seal(move.player, move.sealed)
    if stage == "gameplay":  # The new orders replace those that were sealed with other Energy.
        others = {it: was for it, was in phase.energy_when_sealed.items() if it != move.player}
        phase = replace(phase, energy_when_sealed=others)
    return game.plan(
        replace(match, phase=phase),
        "orders-sealed",
        player=move.player,
        phase=move.phase,
        phase_title=match.phase_title,
        stage=stage,
        again=move.player in match.phase.seals,
    )


def require_sheet(stage: str, game: RumbleState, login: str) -> Sheet:
    """Return a Hero's order sheet, or refuse if they can't send orders for `stage` now."""
    match = game.require_match()
    phase = sealed_contest(game).require_taking_orders()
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
    moves.check_seals_left(phase, login)
    return sheets.order_sheet(game, match, login)


def open_seals(game: RumbleState, private_key: str) -> Iterator[OpenedOrders]:
    """Yield the orders of each standing Contestant who sent any, in order of entry.

    In the Auction, a Hero's first bid on each Power stands. In a Round, only their last seal does.
    """
    contest, match = sealed_contest(game), game.require_match()
    assert match.phase
    for login in match.standing:
        if login not in match.phase.seals:
            continue
        seals, as_sealed = match.phase.seals[login], match
        if (was := match.phase.energy_when_sealed.get(login, 0)) > match.contestants[login].energy:
            as_sealed = match.with_contestant(login, energy=was)
        sheet = sheets.order_sheet(game, as_sealed, login)
        orders, errors = dict[str, int](), []
        for seal in seals[-1:] if match.stage == "gameplay" else seals:
            try:
                combined = {**decode_orders(contest.unseal(login, seal, private_key)), **orders}
                sheet.check(combined)
                orders = combined
            except Refusal as refusal:
                errors.append(refusal.first_sentence)
        in_sheet_order = {box.name: orders[box.name] for box in sheet.boxes if box.name in orders}
        yield OpenedOrders(login, in_sheet_order, errors)
