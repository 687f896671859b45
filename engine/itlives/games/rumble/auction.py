"""The Auction: drawing a lot, and selling its Powers."""

from collections.abc import Mapping
from dataclasses import replace

from itlives.core.outcome import Outcome
from itlives.core.sheet import Orders
from itlives.games.rumble import terms
from itlives.games.rumble.match import Bids, Lot, Match, Phase
from itlives.games.rumble.sheets import bid_on


def next_lot(match: Match, outcome: Outcome) -> Match:
    """Or the first Round, if there are no more lots or Powers."""
    pool = [power for power in match.powers.values() if power.fate == "created"]
    if not pool or len(match.lots) == match.most_lots:
        return replace(match, phase=Phase("allocation"))
    drawn = []
    for _ in range(min(terms.POWERS_A_LOT, len(pool))):
        power = outcome.choose(pool, f"a Power for lot {len(match.lots) + 1}")
        pool.remove(power)
        drawn.append(power.id)
        outcome.record("power-drawn", match=match.number, power=power.id, name=power.name)
        match = match.with_power(power.id, fate="offered")
    return replace(match, lots=(*match.lots, Lot(tuple(drawn))), phase=Phase("lot"))


def close_lot(match: Match, orders: Mapping[str, Orders], outcome: Outcome) -> Match:
    lot = match.lots[-1]
    bids, ties = _bids(dict.fromkeys(lot.powers, _NONE), orders), {}
    for power, offers in bids.items():
        facts = {"match": match.number, "power": power, "name": match.powers[power].name}
        highest = _highest(offers)
        if not highest:
            match = match.with_power(power, fate="dropped")
            outcome.record("power-dropped", **facts)
        elif len(highest) == 1:
            match = _sell(match, power, highest[0], offers, outcome)
        else:
            ties[power] = {login: offers[login] for login in highest}
            bid = offers[highest[0]]
            outcome.record("bids-tied", **facts, named=highest, bid=bid, bids=dict(offers))
    match = replace(match, lots=(*match.lots[:-1], Lot(lot.powers, bids, ties)))
    return replace(match, phase=Phase("tie")) if ties else next_lot(match, outcome)


def close_tie(match: Match, orders: Mapping[str, Orders], outcome: Outcome) -> Match:
    lot = match.lots[-1]
    ties = _bids(lot.ties, orders)
    for power, offers in ties.items():
        winner, *others = highest = _highest(offers)
        if others:
            winner = outcome.choose(highest, f"who gets {power}, after a second tie")
        match = _sell(match, power, winner, offers, outcome)
    return next_lot(replace(match, lots=(*match.lots[:-1], replace(lot, ties=ties))), outcome)


_NONE: Mapping[str, int] = {}


def _bids(earlier: Bids, orders: Mapping[str, Orders]) -> Bids:
    return {
        power: {
            **offers,
            **{login: own[bid_on(power)] for login, own in orders.items() if bid_on(power) in own},
        }
        for power, offers in earlier.items()
    }


def _highest(offers: Mapping[str, int]) -> list[str]:
    return [login for login, bid in offers.items() if bid == max(offers.values())]


def _sell(
    match: Match, power: str, login: str, offers: Mapping[str, int], outcome: Outcome
) -> Match:
    bid = offers[login]
    facts = {"match": match.number, "power": power, "name": match.powers[power].name}
    outcome.record("power-sold", player=login, **facts, bid=bid, bids=dict(offers))
    # Only a decree during a tie can have left them too little.
    match = match.with_contestant(login, energy=max(1, match.contestants[login].energy - bid))
    return match.with_power(power, fate="sold", holder=login, strength=bid)
