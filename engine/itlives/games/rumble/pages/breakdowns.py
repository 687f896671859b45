"""A Resolution from each Contestant's side: who hit them, and what made up each figure."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.games.rumble import sheets
from itlives.games.rumble.gameplay import ADJUSTMENT_STEP
from itlives.games.rumble.match import ORDERED, FigureChange, Match, Power, Round, Tally, Use


class Contribution(NamedTuple):
    """One of the amounts that add up to a figure or an attack."""

    amount: int
    label: str = ""
    power: Power | None = None
    reason: str = ""
    """The Scribe's reason, if this is an adjustment."""


class Hit(NamedTuple):
    attacker: str
    amount: int
    parts: list[Contribution]


class Breakdown(NamedTuple):
    """One Contestant's row in the table of a Resolution."""

    login: str
    tally: Tally
    was_defeated: bool
    uses: list[Use]
    hits: list[Hit]
    defense: list[Contribution]
    damage: list[Contribution]
    energy: list[Contribution]
    silence: list[Contribution]


def round_breakdowns(match: Match, round_: Round) -> Iterator[Breakdown]:
    for login, tally in round_.tallies.items():
        parts = {
            "defense": _contribution_unless_zero(tally.orders.get(sheets.DEFENSE_BOX, 0), ORDERED),
            "damage": _contribution_unless_zero(
                max(0, tally.attacked - tally.defense), "got through"
            ),
            "energy": _contribution_unless_zero(-tally.damage, "damage"),
            "silence": [],
        }
        for change in round_.changes:
            if change.player == login and change.figure in parts:
                parts[change.figure].append(_figure_contribution(match, change))
        hits = [
            Hit(attacker, amount, [_attack_contribution(match, *part) for part in causes.items()])
            for attacker, target, amount, causes in round_.attacks
            if target == login
        ]
        uses = [use for use in round_.uses if match.powers[use.power].holder == login]
        yield Breakdown(login, tally, login in round_.defeated, uses, hits, **parts)


def _contribution_unless_zero(amount: int, label: str) -> list[Contribution]:
    return [Contribution(amount, label)] if amount else []


def _figure_contribution(match: Match, change: FigureChange) -> Contribution:
    label = {"burn": "Burnt on", ADJUSTMENT_STEP: "by the Scribe, for"}.get(change.step, "")
    return Contribution(change.by, label, match.powers[change.power], change.reason)


def _attack_contribution(match: Match, cause: str, amount: int) -> Contribution:
    return (
        Contribution(amount, ORDERED)
        if cause == ORDERED
        else Contribution(amount, power=match.powers[cause])
    )
