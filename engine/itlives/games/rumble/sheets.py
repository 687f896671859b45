"""Order sheets: what a Contestant may order in each phase, and how their orders are read."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from itlives.games.rumble import before_orders, constants
from itlives.games.rumble.briefing import briefing, describe_power
from itlives.games.rumble.match import Match, Power, Use
from itlives.games.rumble.powers.form import X
from itlives.games.rumble.powers.verbs import LIMITED
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.order_sheet import Box, Cap, Orders, Sheet
from itlives.rules import limits

DEFENSE_BOX = "defense"
VETO_BOX = "use veto"


def bid_box(power: str) -> str:
    """Return the name of the box for a bid on a Power."""
    return f"bid {power}"


def attack_box(login: str) -> str:
    """Return the name of the box for an attack on a Contestant."""
    return f"attack {login}"


def use_box(power: str, target: str | None) -> str:
    """Return the name of the box for using a Power, at a target or at nobody."""
    return f"use {power} at {target}" if target else f"use {power}"


def order_sheet(game: RumbleState, match: Match, login: str) -> Sheet:
    """Return the sheet of a Contestant who may give orders in the open phase."""
    phase = match.phase
    assert phase and phase.key
    make_contents = _allocation_contents if phase.kind == "allocation" else _bidding_contents
    boxes, caps, note = make_contents(match, login)
    if login in match.awaited:
        note = (
            f"Your orders for {match.phase_title} are awaited. From Nday {phase.due} it can close "
            f"without them. {note}"
        )
    binding = sealed_contest(game).binding(login)
    clear = {"phase": str(phase.number)}
    return Sheet(boxes, caps, phase.key, binding, clear, note, partial(briefing, match, login))


def ordered_uses(match: Match, login: str, orders: Orders) -> Iterator[Use]:
    """Yield the uses of Powers in a Contestant's orders for this Round.

    A box holds the number of uses if the Power's cost is fixed, and otherwise the Energy for one
    use. Only a Power in prose can be used with 0 in its box.
    """
    for power in match.held_by(login):
        for target in _possible_targets(match, power):
            value = orders.get(use_box(power.id, target))
            if value or (value == 0 and power.form is None):
                is_energy = power.form is None or power.form.takes_x
                x, times = (value, 1) if is_energy else (0, value)
                yield Use(power.id, target, x, times, match.round)


class _Contents(NamedTuple):
    """The parts of a sheet that depend on the kind of phase."""

    boxes: list[Box]
    caps: list[Cap]
    note: str


def _bidding_contents(match: Match, login: str) -> _Contents:
    max_total, lot = match.contestants[login].energy - 1, match.lots[-1]
    min_bids = dict.fromkeys(lot.powers, 0)
    note = (
        "Leave a box empty to pass. A bid of 0 is a bid, and only a winning bid is paid. Your "
        "first bid on each Power stands."
    )
    if lot.ties:
        min_bids = {power_id: bids[login] for power_id, bids in lot.ties.items() if login in bids}
        note = "Bid once more, no lower than before. In an empty box your first bid stands."
    if match.phase and login in match.phase.seals:
        note = (
            "You have bid in this lot. Those bids stand and count towards the total, which no tool "
            "can add up for you now. If the new ones take it too high, they alone are void."
        )
    boxes = []
    for power_id, min_bid in min_bids.items():
        power = match.powers[power_id]
        box = Box(
            bid_box(power_id),
            "Your bid",
            most=max_total,
            least=min_bid,
            blank=min_bid,
            alias=bid_box(power.name),
            heading=power.name,
            note=describe_power(power),
        )
        boxes.append(box)
    weights = {box.name: 1 for box in boxes}
    cap = Cap("The bidding", weights, max_total, "Bids must total less than your Energy.")
    return _Contents(boxes, [cap], note)


def _allocation_contents(match: Match, login: str) -> _Contents:
    energy, is_silenced = match.contestants[login].energy, match.contestants[login].silence > 0
    boxes = [Box(DEFENSE_BOX, "Energy", energy, heading="Defense")]
    opponents = [other for other in match.standing if other != login]
    for opponent in opponents:
        label = f"{opponent}, who has {match.contestants[opponent].energy:,}"
        boxes.append(Box(attack_box(opponent), label, energy, heading="Attack"))
    energy_per_unit, use_caps = {box.name: 1 for box in boxes}, []
    energy_per_box: dict[str, int] = {}
    for power in () if is_silenced else match.held_by(login):
        power_boxes, unit_cost, use_cap = _power_boxes(match, power, energy)
        if power.form and power.form.takes_x and power.form.fixed_cost:
            energy_per_box |= {box.name: power.form.fixed_cost for box in power_boxes}
        boxes += power_boxes
        energy_per_unit |= {box.name: unit_cost for box in power_boxes}
        if use_cap and len(power_boxes) > 1:  # A single box has its own limit.
            use_caps.append(use_cap)
    if login == match.scribe and not is_silenced:
        name = "Legislative Veto"
        note = "It takes all your Energy, and silences every other Power this Round."
        boxes.append(Box(VETO_BOX, "Uses", 1, alias=f"use {name}", heading=name, note=note))
        energy_per_unit[VETO_BOX] = energy
    rule = "Spend and Burn no more than your Energy."
    spending_cap = Cap("The spending", energy_per_unit, energy, rule, flat=energy_per_box)
    note = "Spent Energy comes back, and Burnt Energy does not. Later orders replace these."
    if match.phase and login in match.phase.seals:
        note = f"Your orders for {match.phase_title} are in. Any that you send now replace them."
    if is_silenced:
        note += " Your Powers are silenced this Round."
    limit_caps = list(_limit_caps(match, login, spending_cap))
    note = " ".join([note, *dict.fromkeys(cap.why for cap in limit_caps)])
    return _Contents(boxes, [spending_cap, *use_caps, *limit_caps], note)


def _limit_caps(match: Match, login: str, spending: Cap) -> Iterator[Cap]:
    """Yield the caps that Powers put on a Contestant's orders. None of them stops the Veto."""
    for (part, at, side), (value, power) in before_orders.order_limits(match, login).items():
        what = f"an attack on {at}" if at else LIMITED[part]
        for cap in _sums_of(part, at, match, login, spending):
            if side == "most":
                bound, cap = value, cap._replace(most=value)
            elif cap.may_be_zero:
                bound, cap = value, cap._replace(least=value)
            else:  # Nobody has to order more than they can.
                bound = min(value, len(cap.weights) if cap.counting else spending.most)
                veto = {VETO_BOX: bound} if VETO_BOX in spending.weights else {}
                cap = cap._replace(least=bound, flat={**cap.flat, **veto})
            why = f'Because of "{match.powers[power].name}", {what} must be at {side} {bound:,}.'
            yield cap._replace(why=why)


def _sums_of(part: str, at: str | None, match: Match, login: str, spending: Cap) -> list[Cap]:
    """Return a cap with no limit for each sum that this part of the orders stands for."""

    def cap(title: str, boxes: Iterable[str]) -> Cap:
        return Cap(title, dict.fromkeys(boxes, 1), limits.CEILING, "")

    targets = [other for other in match.standing if other != login and at in (None, other)]
    if part == "attack" or at:
        caps = (cap(f"The attack on {target}", [attack_box(target)]) for target in targets)
        return [one._replace(may_be_zero=part == "attack") for one in caps]
    if part == "offense":
        return [cap("The attacking", map(attack_box, targets))]
    if part == "targets":
        return [cap("The number of targets", map(attack_box, targets))._replace(counting=True)]
    if part == "defense":
        return [cap("The defense", [DEFENSE_BOX])]
    weights = {box: weight for box, weight in spending.weights.items() if box != VETO_BOX}
    if part == "spending":
        return [spending._replace(weights=weights, most=limits.CEILING)]
    counted: list[str] = []
    used_once: dict[str, int] = {}
    for power in match.held_by(login):
        for target in _possible_targets(match, power):
            if (box := use_box(power.id, target)) not in weights:
                continue
            if power.form and not power.form.takes_x:
                counted.append(box)
            else:
                used_once[box] = 1
    uses = cap("The use of Powers", counted)._replace(flat=used_once)
    return [uses] if counted or used_once else []


def _power_boxes(match: Match, power: Power, energy: int) -> tuple[list[Box], int, Cap | None]:
    """Return a Power's boxes, the Energy that each unit in them costs, and the cap on its uses."""
    form = power.form
    takes_x = form is None or form.takes_x
    uses_left = (form.uses_a_round or 0) if form else constants.MAX_USES_PER_ROUND
    if form and form.uses_a_match:
        uses_left = min(uses_left, form.uses_a_match - power.uses)
    if uses_left == 0:
        return [], 0, None
    if form is None:
        unit, unit_cost, max_value = "Energy", 1, energy
    elif takes_x:
        unit, unit_cost = "X", [form.spend, form.burn].count(X)
        max_value = max(0, energy - form.fixed_cost) // unit_cost
    else:
        unit, unit_cost = "Uses", form.fixed_cost
        max_value = min(uses_left, energy // unit_cost) if unit_cost else uses_left
    untargeted_label = unit if form else "Energy, with no target"
    note = describe_power(power) + ("" if form else " Give the Energy that you spend on it, or 0.")
    boxes = [
        Box(
            use_box(power.id, target),
            f"{unit} at {target}" if target else untargeted_label,
            max_value,
            alias=use_box(power.name, target),
            heading=power.name,
            note=note,
        )
        for target in _possible_targets(match, power)
    ]
    weights = {box.name: 1 for box in boxes}
    cap = Cap(f"The use of {power.id}", weights, uses_left, "Use it less.", counting=takes_x)
    return boxes, unit_cost, cap


def _possible_targets(match: Match, power: Power) -> list[str | None]:
    """Return the logins that a Power may be aimed at. None stands for a use with no target."""
    if power.form is None:
        return [None, *match.standing]
    if power.form.target is None:
        return [None]
    allows_holder = power.form.target == "anyone"
    return [login for login in match.standing if allows_holder or login != power.holder]
