"""The changing numbers of a Round while it is being resolved, and the record of each change."""

from collections import Counter
from dataclasses import dataclass, field

from itlives.games.rumble import constants
from itlives.games.rumble.match import FigureChange, Match
from itlives.ledger.outcome import Outcome
from itlives.rules.limits import clamp

AttackKey = tuple[str, str]
"""The logins of the attacker and the target."""


@dataclass(slots=True)
class RoundState:
    """The working data of one Resolution. Unlike the Match, it is changed in place."""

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

    def attack_amount(self, attack: AttackKey) -> int:
        return self.attacks[attack].total()

    def add_to_attack(self, attack: AttackKey, cause: str, amount: int) -> None:
        """Add to an attack, within its range. The `cause` is a Power's id, or `ORDERED`."""
        parts = self.attacks.setdefault(attack, Counter())
        parts[cause] += clamp(parts.total() + amount, constants.MAX_VALUE) - parts.total()

    def apply(self, change: FigureChange) -> None:
        """Change a figure, stopping at the ends of its range. Only Energy can go below 0."""
        figures = self.figures[change.player]
        old = figures[change.figure]
        # The sum of many attacks may already have taken the figure outside its range.
        lowest = min(old, -constants.MAX_VALUE if change.figure == "energy" else 0)
        highest = max(old, constants.MAX_VALUE)
        figures[change.figure] = max(lowest, min(old + change.by, highest))
        self.changes[change._replace(by=0)] += figures[change.figure] - old
