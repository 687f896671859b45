"""Rumble's bots, and the Shelley's part in a Match between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from itlives.core.bots import Seat, Strategy, Troupe, Wish
from itlives.core.sheet import Orders, Sheet
from itlives.games.rumble import sheets
from itlives.games.rumble.entering import FEES
from itlives.games.rumble.match import Match
from itlives.games.rumble.ring import Ring

_PATIENCE = 60  # Ndays
_FRESH = 2  # The most finished Rounds after which entering is still worth the fee.


class Temper(NamedTuple):
    """Each is a range for a share of its Energy, so that no rival can count on a number."""

    bidding: tuple[float, float]
    powers: tuple[float, float]
    defense: tuple[float, float]
    hunts: bool
    """It attacks the weakest more often than not."""


def _play(temper: Temper, seat: Seat) -> Iterator[Wish]:
    ring: Ring = seat.game
    match, login = ring.match, seat.login
    if match is None:
        return
    if login not in match.contestants:
        for fee in FEES[::-1] if len(match.rounds) <= _FRESH else ():
            yield {"move": "enter-match", "fee": str(fee)}
    elif login in match.awaited and match.stage == "creation":
        for name in seat.sample(list(ring.rulebook.powers), 3) * (len(match.created_by(login)) < 2):
            yield {"move": "adopt-power", "power": name}
        yield {"move": "finish-creating"}
    elif login in match.awaited:
        sheet, is_auction = sheets.sheet(ring, match, login), match.stage == "auction"
        move = "bid" if is_auction else "allocate"
        yield {"move": move, "orders": (_bids if is_auction else _allocation)(temper, seat, sheet)}
        yield {"move": move, "orders": {}}


def _share(seat: Seat, within: tuple[float, float], whole: int) -> int:
    low, high = within
    return int(whole * (low + (high - low) * seat.secret()))


def _bids(temper: Temper, seat: Seat, sheet: Sheet) -> Orders:
    purse = sheet.caps[0].most - sheet.total(sheet.caps[0], {})
    each = _share(seat, temper.bidding, purse) // len(sheet.boxes)
    return {
        box.name: box.least + _share(seat, (0.3, 1), each + 1)
        for box in sheet.boxes
        if seat.secret() < 0.8
    }


def _allocation(temper: Temper, seat: Seat, sheet: Sheet) -> Orders:
    match: Match = seat.game.match
    spending, orders = sheet.caps[0], Counter[str]()
    for power in match.held_by(seat.login):
        boxes = [box for box in sheet.boxes if box.name.split()[1:2] == [power.id]]
        if boxes and power.form:
            box = boxes[int(seat.secret() * len(boxes))]
            purse = _share(seat, temper.powers, spending.most - sheet.total(spending, orders))
            purse //= 1 if power.form.burn is None else 2
            orders[box.name] = min(box.most, purse // max(1, spending.weights[box.name]))
    left = spending.most - sheet.total(spending, orders)
    orders[sheets.DEFENSE] = _share(seat, temper.defense, left)
    foes = sorted(
        set(match.standing) - {seat.login}, key=lambda it: (match.contestants[it].energy, it)
    )
    foe = foes[int(seat.secret() ** (2 if temper.hunts else 1) * len(foes))]
    orders[sheets.attack_on(foe)] = left - orders[sheets.DEFENSE]
    return +orders


def _host(seat: Seat, openings: Sequence[Wish], impatient: bool) -> Iterator[Wish]:
    ring: Ring = seat.game
    if ring.match is None:
        yield {"move": "open-match", **openings[len(ring.past) % len(openings)]}
    elif impatient and ring.nday - ring.match.began >= _PATIENCE:
        yield {"move": "abandon-match", "reason": "It has gone on too long."}


def _winners(ring: Ring) -> Sequence[str] | None:
    ending = ring.matches[-1].ending
    return ending.winners if ending else None


def _strategy(summary: str, temper: Temper) -> Strategy:
    return Strategy(summary, partial(_play, temper))


TROUPE = Troupe(
    {
        "brawler": _strategy(
            "Bids little, and hunts the weak.", Temper((0, 0.15), (0, 0.2), (0.3, 0.65), True)
        ),
        "bulwark": _strategy(
            "Spends most on defense.", Temper((0.1, 0.3), (0, 0.3), (0.6, 0.9), False)
        ),
        "schemer": _strategy(
            "Buys Powers, and uses them.", Temper((0.3, 0.6), (0.2, 0.5), (0.5, 0.8), True)
        ),
        "random": _strategy("Does anything.", Temper((0, 0.7), (0, 0.7), (0, 1), False)),
    },
    opening="open-match",
    usual={"automatic": "yes"},
    host=_host,
    clear=lambda _: [{"move": "abandon-match", "reason": "Bots are to play."}],
    winners=_winners,
    fewest=2,
)
