"""The figures of a Round while it is resolved, and the record of what changed them."""

from collections import Counter
from dataclasses import dataclass, field

from itlives.core.outcome import Outcome
from itlives.games.rumble import terms
from itlives.games.rumble.match import Deed, Match
from itlives.language.limits import held_to


@dataclass(slots=True)
class Melee:
    match: Match
    outcome: Outcome
    standing: list[str]
    figures: dict[str, dict[str, int]]
    """By Contestant, of those who stood as the Round began."""
    counters: dict[str, dict[str, int]]
    """By Power."""
    uses: dict[str, int]
    attacks: dict[tuple[str, str], Counter[str]] = field(default_factory=dict)
    """By attacker and target, what each is made of."""
    deeds: Counter[Deed] = field(default_factory=Counter)
    """Each with a `by` of 0, so that like ones add up."""
    told: dict[str, set[str]] = field(default_factory=dict)
    """By Power."""

    def amount(self, attack: tuple[str, str]) -> int:
        return self.attacks[attack].total()

    def add_to_attack(self, attack: tuple[str, str], cause: str, amount: int) -> None:
        parts = self.attacks.setdefault(attack, Counter())
        parts[cause] += held_to(parts.total() + amount, terms.MOST) - parts.total()

    def do(self, deed: Deed) -> None:
        """The figure stops at the edge of its range. Only Energy goes below 0."""
        figures = self.figures[deed.player]
        was, least = figures[deed.figure], -terms.MOST if deed.figure == "energy" else 0
        # Many attacks together can have taken it beyond the edge.
        figures[deed.figure] = max(min(least, was), min(was + deed.by, max(terms.MOST, was)))
        self.deeds[deed._replace(by=0)] += figures[deed.figure] - was
