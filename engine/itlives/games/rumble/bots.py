"""Rumble's bots, and what the Shelley does to run Matches between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from itlives.games.base.bots import BotSet, Candidate, Seat, Strategy
from itlives.games.rumble import sheets
from itlives.games.rumble.match import Match
from itlives.games.rumble.state import RumbleState
from itlives.ledger.order_sheet import Orders, Sheet

_MAX_MATCH_NDAYS = 60
"""If the Shelley ends long Matches, she abandons one after this many Ndays."""
_MAX_ROUNDS_MISSED = 2
"""After more finished Rounds than this, entering is not worth the fee."""
_POWERS_TO_ADOPT = 2
_CHANCE_TO_BID = 0.8
_ALLOCATION_RETRIES = 5

ShareRange = tuple[float, float]
"""The lowest and the highest share of some Energy, each from 0 to 1."""


class Style(NamedTuple):
    """How a bot divides its Energy. It picks each share at random, so no rival can predict it."""

    bidding: ShareRange
    powers: ShareRange
    defense: ShareRange
    prefers_weak_targets: bool


def _candidate_moves(style: Style, seat: Seat) -> Iterator[Candidate]:
    game: RumbleState = seat.game
    match, login = game.match, seat.login
    if match is None:
        return
    if login not in match.contestants:
        if len(match.rounds) <= _MAX_ROUNDS_MISSED:
            for fee in reversed(game.rulebook.matches.fees):
                yield {"move": "enter-match", "fee": str(fee)}
    elif login in match.awaited and match.stage == "creation":
        names = seat.sample(list(game.rulebook.powers), 3)  # Some may be taken already.
        if len(match.created_by(login)) < _POWERS_TO_ADOPT:
            for name in names:
                yield {"move": "adopt-power", "power": name}
        yield {"move": "finish-creating"}
    elif login in match.awaited:
        move, choose_orders = (
            ("bid", _choose_bids) if match.stage == "auction" else ("allocate", _choose_allocation)
        )
        sheet = sheets.order_sheet(game, match, login)
        yield {"move": move, "orders": choose_orders(style, seat, sheet)}
        if match.stage == "gameplay":  # A Power may have forbidden those orders.
            for orders in _other_allocations(style, seat, sheet):
                yield {"move": move, "orders": orders}
        yield {"move": move, "orders": {}}


def _random_share(seat: Seat, share_range: ShareRange, energy: int) -> int:
    low, high = share_range
    return int(energy * (low + (high - low) * seat.secret()))


def _energy_left(sheet: Sheet, orders: Orders) -> int:
    energy_cap = sheet.caps[0]
    return energy_cap.most - sheet.total(energy_cap, orders)


def _choose_bids(style: Style, seat: Seat, sheet: Sheet) -> Orders:
    per_power = _random_share(seat, style.bidding, _energy_left(sheet, {})) // len(sheet.boxes)
    return {
        box.name: box.least + _random_share(seat, (0.3, 1), per_power + 1)
        for box in sheet.boxes
        if seat.secret() < _CHANCE_TO_BID
    }


def _choose_allocation(style: Style, seat: Seat, sheet: Sheet) -> Orders:
    """Spend some Energy on each Power, some of the rest on defense, and all else on one attack."""
    match: Match = seat.game.match
    unit_costs, orders = sheet.caps[0].weights, Counter[str]()
    for power in match.held_by(seat.login):
        boxes = [box for box in sheet.boxes if box.name.split()[1:2] == [power.id]]
        if boxes and power.form:
            box = boxes[int(seat.secret() * len(boxes))]
            budget = _random_share(seat, style.powers, _energy_left(sheet, orders))
            if power.form.burn is not None:  # Burnt Energy does not come back.
                budget //= 2
            orders[box.name] = min(box.most, budget // max(1, unit_costs[box.name]))
    energy = _energy_left(sheet, orders)
    orders[sheets.DEFENSE_BOX] = _random_share(seat, style.defense, energy)
    weakest_first = sorted(
        set(match.standing) - {seat.login},
        key=lambda login: (match.contestants[login].energy, login),
    )
    # Squaring a number between 0 and 1 moves it towards the start of the list.
    position = seat.secret() ** (2 if style.prefers_weak_targets else 1)
    target = weakest_first[int(position * len(weakest_first))]
    orders[sheets.attack_box(target)] = energy - orders[sheets.DEFENSE_BOX]
    return {box: value for box, value in orders.items() if value > 0}


def _other_allocations(style: Style, seat: Seat, sheet: Sheet) -> Iterator[Orders]:
    """Yield more random orders, and then some that put as much as a cap allows in one box."""
    for _ in range(_ALLOCATION_RETRIES):
        yield _choose_allocation(style, seat, sheet)
    for box in reversed(sheet.boxes):
        if not box.name.startswith("use "):
            ceilings = (
                cap.most for cap in sheet.caps if box.name in cap.weights and not cap.counting
            )
            if most := min(ceilings):
                yield {box.name: most}


def _run_matches(
    seat: Seat, start_keys: Sequence[Candidate], ends_long_matches: bool
) -> Iterator[Candidate]:
    game: RumbleState = seat.game
    if game.match is None:
        yield {"move": "open-match", **start_keys[len(game.past) % len(start_keys)]}
    elif ends_long_matches and game.nday - game.match.began >= _MAX_MATCH_NDAYS:
        yield {"move": "abandon-match", "reason": "It has gone on too long."}


def _last_winners(game: RumbleState) -> Sequence[str] | None:
    ending = game.matches[-1].ending
    return ending.winners if ending else None


def _strategy(summary: str, style: Style) -> Strategy:
    return Strategy(summary, partial(_candidate_moves, style))


BOTS = BotSet(
    {
        "brawler": _strategy(
            "Bids little, and hunts the weak.",
            Style(
                bidding=(0, 0.15), powers=(0, 0.2), defense=(0.3, 0.65), prefers_weak_targets=True
            ),
        ),
        "bulwark": _strategy(
            "Spends most on defense.",
            Style(
                bidding=(0.1, 0.3), powers=(0, 0.3), defense=(0.6, 0.9), prefers_weak_targets=False
            ),
        ),
        "schemer": _strategy(
            "Buys Powers, and uses them.",
            Style(
                bidding=(0.3, 0.6), powers=(0.2, 0.5), defense=(0.5, 0.8), prefers_weak_targets=True
            ),
        ),
        "random": _strategy(
            "Does anything.",
            Style(bidding=(0, 0.7), powers=(0, 0.7), defense=(0, 1), prefers_weak_targets=False),
        ),
    },
    start_move="open-match",
    default_keys={"automatic": "yes"},
    run_rounds=_run_matches,
    reset=lambda _: [{"move": "abandon-match", "reason": "Bots are to play."}],
    winners=_last_winners,
    min_players=2,
    practice_tip=(
        "A Match begins on the Nday after you have entered and finished creating Powers. From then "
        "on, each phase is revealed as soon as you have sent your orders."
    ),
)
