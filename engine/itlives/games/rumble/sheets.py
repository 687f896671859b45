"""What a Contestant may order in each phase, and how the filled-in sheet is read."""

from collections.abc import Iterator

from itlives.core import sealing
from itlives.core.sheet import Box, Cap, Orders, Sheet
from itlives.games.rumble import terms
from itlives.games.rumble.match import Match, Power, Use
from itlives.games.rumble.powers import wording
from itlives.games.rumble.powers.form import X
from itlives.games.rumble.ring import Ring
from itlives.language.words import series

DEFENSE = "defense"
VETO = "use veto"

_BY_HAND = "The Scribe carries it out. Give the Energy that you spend on it, or 0."


def bid_on(power: str) -> str:
    return f"bid {power}"


def attack_on(login: str) -> str:
    return f"attack {login}"


def use_of(power: str, target: str | None) -> str:
    return f"use {power} at {target}" if target else f"use {power}"


def sheet(ring: Ring, match: Match, login: str) -> Sheet:
    """For someone who has a say in an open phase."""
    phase = match.phase
    assert phase and phase.key
    binding = sealing.binding(ring.ledger_id, ring.name, match.number, phase.number, login)
    blank = Sheet((), (), phase.key, binding, {"phase": str(phase.number)})
    made = (_allocation if phase.kind == "allocation" else _bids)(match, login, blank)
    if login not in match.awaited:
        return made
    call = f"Your orders for {match.phase_title} are awaited. From Nday {phase.due} it can close"
    return made._replace(note=f"{call} without them. {made.note}")


def uses(match: Match, login: str, orders: Orders) -> Iterator[Use]:
    for power in match.held_by(login):
        for target in _targets(match, power):
            value = orders.get(use_of(power.id, target))
            if value or (value == 0 and power.form is None):
                is_x = power.form is None or power.form.cost == X
                yield Use(power.id, target, value * is_x, 1 if is_x else value, match.round)


def _bids(match: Match, login: str, blank: Sheet) -> Sheet:
    most, lot = match.contestants[login].energy - 1, match.lots[-1]
    floors = dict.fromkeys(lot.powers, 0)
    note = (
        "Leave a box empty to pass. A bid of 0 is a bid, and only a winning bid is paid. Your "
        "first bid on each Power stands."
    )
    if lot.ties:
        floors = {power: bids[login] for power, bids in lot.ties.items() if login in bids}
        note = "Bid once more, no lower than before. In an empty box your first bid stands."
    if match.phase and login in match.phase.seals:
        note = (
            "You have bid in this lot. Those bids stand and count towards the total, which no tool "
            "can add up for you now. If the new ones take it too high, they alone are void."
        )
    boxes = []
    for name, least in floors.items():
        power = match.powers[name]
        about = (bid_on(power.name), power.name, _about(power))
        boxes.append(Box(bid_on(name), "Your bid", most, least, least, *about))
    weights = {box.name: 1 for box in boxes}
    cap = Cap("The bidding", weights, most, "Bids must total less than your Energy.")
    return blank._replace(boxes=boxes, caps=[cap], note=note)


def _allocation(match: Match, login: str, blank: Sheet) -> Sheet:
    contestant = match.contestants[login]
    energy = contestant.energy
    boxes = [Box(DEFENSE, "Energy", energy, heading="Defense", note=_held(match, [login]))]
    rivals = _held(match, [other for other in match.standing if other != login])
    for other in match.standing:
        if other != login:
            label = f"{other}, who has {match.contestants[other].energy:,}"
            boxes.append(Box(attack_on(other), label, energy, heading="Attack", note=rivals))
    weights, caps = {box.name: 1 for box in boxes}, []
    for power in match.held_by(login) if not contestant.silence else ():
        own, weight, cap = _of_a_power(match, power, energy)
        boxes += own
        weights |= {box.name: weight for box in own}
        caps += [cap] if cap and len(own) > 1 else []
    if login == match.scribe and not contestant.silence:
        note = "It takes all your Energy, and silences every other Power this Round."
        boxes.append(Box(VETO, "Uses", 1, 0, 0, "use Legislative Veto", "Legislative Veto", note))
        weights[VETO] = energy
    spending = Cap("The spending", weights, energy, "Spend and Burn no more than your Energy.")
    note = "Spent Energy comes back, and Burnt Energy does not. Later orders replace these."
    if match.phase and login in match.phase.seals:
        note = f"Your orders for {match.phase_title} are in. Any that you send now replace them."
    silenced = " Your Powers are silenced this Round." if contestant.silence else ""
    return blank._replace(boxes=boxes, caps=[spending, *caps], note=note + silenced)


def _of_a_power(match: Match, power: Power, energy: int) -> tuple[list[Box], int, Cap | None]:
    """Its boxes, the Energy that each unit in them takes, and the limit on its uses."""
    form = power.form
    cost, left = (form.cost, form.uses_a_round or 0) if form else (X, terms.USES)
    if form and form.uses_a_match:
        left = min(left, form.uses_a_match - power.uses)
    if cost is None or left == 0:
        return [], 0, None
    weight = cost if isinstance(cost, int) else 1
    most = energy if cost == X else min(left, energy // weight) if weight else left
    unit = ("X" if form else "Energy") if cost == X else "Uses"
    boxes = [
        Box(
            use_of(power.id, target),
            f"{unit} at {target}" if target else unit if form else "Energy, with no target",
            most,
            alias=use_of(power.name, target),
            heading=power.name,
            note=_about(power),
        )
        for target in _targets(match, power)
    ]
    weights = {box.name: 1 for box in boxes}
    return boxes, weight, Cap(f"The use of {power.id}", weights, left, "Use it less.", cost == X)


def _targets(match: Match, power: Power) -> list[str | None]:
    """A Power in prose may be aimed at anyone, or at nobody."""
    if power.form is None:
        return [None, *match.standing]
    if power.form.target is None:
        return [None]
    return [
        each for each in match.standing if power.form.target == "anyone" or each != power.holder
    ]


def _held(match: Match, logins: list[str]) -> str:
    held = {login: series(power.name for power in match.held_by(login)) for login in logins}
    return " ".join(f"{login} holds {names}." for login, names in held.items() if names)


def _about(power: Power) -> str:
    if power.form:
        runs = f" Whatever its text says, the engine runs this. {power.meaning}"
        return f"{power.text} ({wording.cost(power.form)}.){runs if power.meaning else ''}"
    return f"{power.text} ({_BY_HAND if power.holder else 'The Scribe carries it out.'})"
