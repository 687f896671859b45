"""Order sheets: what a Contestant may order in each phase, and how their orders are read."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.games.rumble import constants
from itlives.games.rumble.match import Match, Power, Use
from itlives.games.rumble.powers.form import X
from itlives.games.rumble.state import RumbleState
from itlives.ledger.crypto import sealing
from itlives.ledger.order_sheet import Box, Cap, Orders, Sheet
from itlives.rules.words import join_words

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
    binding = sealing.binding(game.ledger_id, game.name, match.number, phase.number, login)
    return Sheet(boxes, caps, phase.key, binding, {"phase": str(phase.number)}, note)


def ordered_uses(match: Match, login: str, orders: Orders) -> Iterator[Use]:
    """Yield the uses of Powers in a Contestant's orders for this Round.

    A box holds the number of uses if the Power's cost is fixed, and otherwise the Energy for one
    use. Only a Power in prose can be used with 0 in its box.
    """
    for power in match.held_by(login):
        for target in _possible_targets(match, power):
            value = orders.get(use_box(power.id, target))
            if value or (value == 0 and power.form is None):
                is_energy = power.form is None or power.form.cost == X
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
            note=_describe_power(power),
        )
        boxes.append(box)
    weights = {box.name: 1 for box in boxes}
    cap = Cap("The bidding", weights, max_total, "Bids must total less than your Energy.")
    return _Contents(boxes, [cap], note)


def _allocation_contents(match: Match, login: str) -> _Contents:
    energy, is_silenced = match.contestants[login].energy, match.contestants[login].silence > 0
    own_powers = _describe_holdings(match, [login])
    boxes = [Box(DEFENSE_BOX, "Energy", energy, heading="Defense", note=own_powers)]
    opponents = [other for other in match.standing if other != login]
    their_powers = _describe_holdings(match, opponents)
    for opponent in opponents:
        label = f"{opponent}, who has {match.contestants[opponent].energy:,}"
        boxes.append(Box(attack_box(opponent), label, energy, heading="Attack", note=their_powers))
    energy_per_unit, use_caps = {box.name: 1 for box in boxes}, []
    for power in () if is_silenced else match.held_by(login):
        power_boxes, unit_cost, use_cap = _power_boxes(match, power, energy)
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
    spending_cap = Cap("The spending", energy_per_unit, energy, rule)
    note = "Spent Energy comes back, and Burnt Energy does not. Later orders replace these."
    if match.phase and login in match.phase.seals:
        note = f"Your orders for {match.phase_title} are in. Any that you send now replace them."
    if is_silenced:
        note += " Your Powers are silenced this Round."
    return _Contents(boxes, [spending_cap, *use_caps], note)


def _power_boxes(match: Match, power: Power, energy: int) -> tuple[list[Box], int, Cap | None]:
    """Return a Power's boxes, the Energy that each unit in them costs, and the cap on its uses."""
    form = power.form
    cost = form.cost if form else X
    uses_left = (form.uses_a_round or 0) if form else constants.MAX_USES_PER_ROUND
    if form and form.uses_a_match:
        uses_left = min(uses_left, form.uses_a_match - power.uses)
    if cost is None or uses_left == 0:
        return [], 0, None
    if isinstance(cost, int):
        unit, unit_cost = "Uses", cost
        max_value = min(uses_left, energy // cost) if cost else uses_left
    else:
        unit, unit_cost, max_value = "X" if form else "Energy", 1, energy
    untargeted_label = unit if form else "Energy, with no target"
    boxes = [
        Box(
            use_box(power.id, target),
            f"{unit} at {target}" if target else untargeted_label,
            max_value,
            alias=use_box(power.name, target),
            heading=power.name,
            note=_describe_power(power),
        )
        for target in _possible_targets(match, power)
    ]
    weights = {box.name: 1 for box in boxes}
    cap = Cap(f"The use of {power.id}", weights, uses_left, "Use it less.", counting=cost == X)
    return boxes, unit_cost, cap


def _possible_targets(match: Match, power: Power) -> list[str | None]:
    """Return the logins that a Power may be aimed at. None stands for a use with no target."""
    if power.form is None:
        return [None, *match.standing]
    if power.form.target is None:
        return [None]
    allows_holder = power.form.target == "anyone"
    return [login for login in match.standing if allows_holder or login != power.holder]


def _describe_holdings(match: Match, logins: list[str]) -> str:
    held = {login: join_words(power.name for power in match.held_by(login)) for login in logins}
    return " ".join(f"{login} holds {names}." for login, names in held.items() if names)


def _describe_power(power: Power) -> str:
    if power.stored_form is None:
        how = " Give the Energy that you spend on it, or 0." if power.holder else ""
        return f"{power.text} (The Scribe carries it out.{how})"
    description = f"{power.text} ({power.cost_text}.)"
    if power.behaviour_text:
        description += f" Whatever its text says, the engine runs this. {power.behaviour_text}"
    return description
