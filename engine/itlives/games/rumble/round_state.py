"""The changing numbers of a Round while it is being resolved, and the record of each change."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from itlives.games.rumble import constants
from itlives.games.rumble.match import FigureChange, Match
from itlives.ledger.outcome import Outcome
from itlives.rules.limits import clamp

AttackKey = tuple[str, str]
"""The logins of the attacker and the target."""


class LimitKey(NamedTuple):
    """One end of the range that some part of a Contestant's orders must be in."""

    part: str
    """A key of `verbs.LIMITED`."""
    at: str | None
    """The one Contestant whose attack it limits, if it does not limit them all."""
    side: str
    """`least` or `most`."""


class Bound(NamedTuple):
    value: int
    power: str
    """The id of the Power that sets it."""


def lasting_figures(match: Match, login: str) -> dict[str, int]:
    """Return those figures of a Contestant that do not depend on anyone's orders."""
    contestant = match.contestants[login]
    return {
        "energy": contestant.energy,
        "starting": contestant.starting_energy,
        "wounds": contestant.wounds,
        "silence": contestant.silence,
        "powers": len(match.held_by(login)),
    }


@dataclass(slots=True)
class RoundState:
    """The working data of one Resolution, or of a step before it. It is changed in place."""

    match: Match
    """The Match as it was before the Round."""
    outcome: Outcome
    standing: list[str]
    figures: dict[str, dict[str, int]]
    """The figures, such as Energy and defense, of each Contestant who stood as the Round began."""
    counters: dict[str, dict[str, int]]
    """Each Power's counters, by its id."""
    uses: dict[str, int]
    """What `uses` means in each Power's formulas at this moment, by its id."""
    attacks: dict[AttackKey, Counter[str]] = field(default_factory=dict)
    """The parts of each attack, as in `Attack.parts`."""
    changes: Counter[FigureChange] = field(default_factory=Counter)
    """The total of each change. In the keys `by` is 0, so that repeated changes share a key."""
    tells: dict[str, set[str]] = field(default_factory=dict)
    """The sentences that each Power has told in this Round, by its id."""
    pierced: Counter[AttackKey] = field(default_factory=Counter)
    """The damage that defense can't stop."""
    doomed: dict[str, FigureChange] = field(default_factory=dict)
    """Whom a Power has Defeated since the last check, and the change that will record it."""
    winners: set[str] = field(default_factory=set)
    limits: dict[LimitKey, Bound] = field(default_factory=dict)
    """The strictest limits on the orders of the Contestant whose sheet is being made."""
    lowest_energy: int = -constants.MAX_VALUE

    @classmethod
    def of(cls, match: Match, outcome: Outcome, figures: dict[str, dict[str, int]]) -> Self:
        counters = {power.id: dict(power.counters) for power in match.powers.values()}
        uses = {power.id: power.uses for power in match.powers.values()}
        return cls(match, outcome, match.standing, figures, counters, uses)

    def attack_amount(self, attack: AttackKey) -> int:
        return self.attacks[attack].total() if attack in self.attacks else 0

    def total_attack_on(self, login: str) -> int:
        return sum(parts.total() for (_, target), parts in self.attacks.items() if target == login)

    def is_hurt(self, login: str) -> bool:
        return self.figures[login]["damage"] > 0

    def did_hurt(self, attack: AttackKey) -> bool:
        """Return whether one Contestant had a part in the damage that another took."""
        target = attack[1]
        if not self.is_hurt(target) or not (self.pierced[attack] or self.attack_amount(attack)):
            return False
        if self.pierced[attack] or all(victim != target for _, victim in self.pierced):
            return True
        # Someone else pierced the defense, which may still have stopped every attack.
        return self.total_attack_on(target) > self.figures[target]["defense"]

    def add_to_attack(self, attack: AttackKey, cause: str, amount: int) -> None:
        """Add to an attack, within its range. The `cause` is a Power's id, or `ORDERED`."""
        parts = self.attacks.setdefault(attack, Counter())
        parts[cause] += clamp(parts.total() + amount, constants.MAX_VALUE) - parts.total()

    def apply(self, change: FigureChange) -> None:
        """Change a figure, stopping at the ends of its range. Only Energy can go below 0."""
        figures = self.figures[change.player]
        old = figures[change.figure]
        # The sum of many attacks may already have taken the figure outside its range.
        lowest = min(old, self.lowest_energy if change.figure == "energy" else 0)
        highest = max(old, constants.MAX_VALUE)
        figures[change.figure] = max(lowest, min(old + change.by, highest))
        self.changes[change._replace(by=0)] += figures[change.figure] - old
        if change.figure == "starting":  # As with a top-up, the current Energy changes too.
            self.apply(change._replace(figure="energy", by=figures["starting"] - old))

    def recorded_changes(self) -> tuple[FigureChange, ...]:
        changes = self.changes.items()
        return tuple(change._replace(by=by) for change, by in changes if by or change.reason)

    def applied_to(self, match: Match) -> Match:
        """Return the Match with the figures and the counters that last from Round to Round."""
        for login, figures in self.figures.items():
            match = match.with_contestant(
                login,
                energy=figures["energy"],
                silence=figures["silence"],
                wounds=clamp(figures["wounds"] + figures.get("damage", 0), constants.MAX_VALUE),
                starting_bonus=figures["starting"] - match.contestants[login].bought_energy,
            )
            for power in match.held_by(login):
                if self.counters[power.id] != power.counters:
                    match = match.with_power(power.id, counters=self.counters[power.id])
                    if power.form and power.form.can_win:
                        match = replace(match, last_progress=len(self.match.rounds) + 1)
        return match
