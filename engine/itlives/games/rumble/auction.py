"""The Auction: drawing a lot, and selling its Powers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from itlives.games.rumble import before_orders
from itlives.games.rumble.match import Bids, Lot, Match, Phase
from itlives.games.rumble.sheets import bid_box
from itlives.games.rumble.state import RumbleState
from itlives.ledger.order_sheet import Orders
from itlives.ledger.outcome import Outcome


def draw_next_lot(game: RumbleState, match: Match, outcome: Outcome) -> Match:
    """Draw the Powers of the next lot, or begin Gameplay if no lots or no Powers are left."""
    pool = match.undrawn_powers()
    if not pool or len(match.lots) == match.max_lots:
        return before_orders.start_round(match, game.nday, outcome)
    drawn = []
    for _ in range(min(game.rulebook.auction.powers_per_lot, len(pool))):
        power = outcome.choose(pool, f"a Power for lot {len(match.lots) + 1}")
        pool.remove(power)
        drawn.append(power.id)
        outcome.record("power-drawn", **_power_facts(match, power.id))
        match = match.with_power(power.id, fate="offered")
    return replace(match, lots=(*match.lots, Lot(tuple(drawn))), phase=Phase("lot"))


def close_lot(
    game: RumbleState, match: Match, orders: Mapping[str, Orders], outcome: Outcome
) -> Match:
    """Sell each Power to its highest bidder. Drop one with no bid, and rebid one with a tie."""
    lot = match.lots[-1]
    all_bids = _add_bids({power_id: {} for power_id in lot.powers}, orders)
    ties = {}
    for power_id, bids in all_bids.items():
        facts = _power_facts(match, power_id)
        leaders = _highest_bidders(bids)
        if not leaders:
            match = match.with_power(power_id, fate="dropped")
            outcome.record("power-dropped", **facts)
        elif len(leaders) == 1:
            match = _sell(match, power_id, leaders[0], bids, outcome)
        else:
            tied_bid = bids[leaders[0]]
            ties[power_id] = dict.fromkeys(leaders, tied_bid)
            outcome.record("bids-tied", **facts, named=leaders, bid=tied_bid, bids=dict(bids))
    match = replace(match, lots=(*match.lots[:-1], Lot(lot.powers, all_bids, ties)))
    return replace(match, phase=Phase("tie")) if ties else _finish_lot(game, match, outcome)


def close_tie(
    game: RumbleState, match: Match, orders: Mapping[str, Orders], outcome: Outcome
) -> Match:
    """Sell each tied Power to the highest second bid. The dice settle a second tie."""
    lot = match.lots[-1]
    ties = _add_bids(lot.ties, orders)
    for power_id, bids in ties.items():
        leaders = _highest_bidders(bids)
        winner = leaders[0]
        if len(leaders) > 1:
            winner = outcome.choose(leaders, f"who gets {power_id}, after a second tie")
        match = _sell(match, power_id, winner, bids, outcome)
    match = replace(match, lots=(*match.lots[:-1], replace(lot, ties=ties)))
    return _finish_lot(game, match, outcome)


def _finish_lot(game: RumbleState, match: Match, outcome: Outcome) -> Match:
    """The Powers act only now, so that every bid in the lot is paid first."""
    match = before_orders.award_powers(match, match.lots[-1].powers, game.nday, outcome)
    return match if match.ending else draw_next_lot(game, match, outcome)


def _add_bids(earlier: Bids, orders: Mapping[str, Orders]) -> Bids:
    """Return the earlier bids, updated with the bids on the same Powers in these orders."""
    updated = {}
    for power_id, bids in earlier.items():
        box = bid_box(power_id)
        new_bids = {login: sent[box] for login, sent in orders.items() if box in sent}
        updated[power_id] = {**bids, **new_bids}
    return updated


def _highest_bidders(bids: Mapping[str, int]) -> list[str]:
    return [login for login, bid in bids.items() if bid == max(bids.values())]


def _sell(
    match: Match, power_id: str, buyer: str, bids: Mapping[str, int], outcome: Outcome
) -> Match:
    price = bids[buyer]
    facts = _power_facts(match, power_id)
    outcome.record("power-sold", player=buyer, **facts, bid=price, bids=dict(bids))
    # A decree during a tie may have left the buyer too little Energy. They always keep 1.
    match = match.with_contestant(buyer, energy=max(1, match.contestants[buyer].energy - price))
    return match.with_power(power_id, fate="sold", holder=buyer, strength=price)


def _power_facts(match: Match, power_id: str) -> dict[str, Any]:
    return {"match": match.number, "power": power_id, "name": match.powers[power_id].name}
