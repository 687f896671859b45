"""Steps through every outcome of a Move's dice.

The outcomes form a tree. Each die is a point with several branches, and the branch that is taken
decides which dice come next. So the tree is only discovered by playing the Move.
"""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Generic, NamedTuple

from itlives.ledger.dice import Die
from itlives.ledger.outcome import Outcome, T
from itlives.rules.limits import clamp


class _Faces(NamedTuple, Generic[T]):
    """The faces of a first die that all lead to the same options for a second die."""

    value: int
    """One of these faces, which is recorded as the die's value."""
    number_of_faces: int
    options: Sequence[T]


class DiceOutcome(Outcome):
    """One path through the tree. Play a Move with it, then read `chance` and call `successor`."""

    def __init__(self, path: Sequence[int] = ()) -> None:
        """`path` gives the branch to take at each point. After its end, the first is taken."""
        super().__init__()
        self._path = list(path)
        self._branch_counts: list[int] = []
        self._numerator = self._denominator = 1

    @property
    def chance(self) -> Fraction:
        """The probability of the dice that have been cast so far."""
        return Fraction(self._numerator, self._denominator)

    @property
    def branches_left(self) -> int:
        """How many branches of this path come later. Each leads to at least one more outcome."""
        return sum(
            count - 1 - taken for count, taken in zip(self._branch_counts, self._path, strict=False)
        )

    @property
    def is_a_deal(self) -> bool:
        """Whether it has cast many dice of many sides, as dealing cards does.

        The other paths nearly always cast as many, so there are far too many to try.
        """
        return math.prod(count for count in self._branch_counts if count >= 10) > 10_000_000

    def successor(self) -> "DiceOutcome | None":
        """Return the next path in depth-first order, or None if this was the last."""
        for depth in reversed(range(len(self._branch_counts))):
            if self._path[depth] + 1 < self._branch_counts[depth]:
                return DiceOutcome([*self._path[:depth], self._path[depth] + 1])
        return None

    def cast(self, sides: int, purpose: str) -> int:
        return self._record_die(Die(sides, 1 + self._take_branch(sides), purpose), faces=1)

    def cast_against(self, sides: int, needed: int, purpose: str) -> int:
        """Branch only into pass and fail. A fight then has hundreds of outcomes, not millions."""
        passing = clamp(needed, sides)
        branches = [
            (value, faces) for value, faces in ((1, passing), (sides, sides - passing)) if faces
        ]
        value, faces = branches[self._take_branch(len(branches))]
        return self._record_die(Die(sides, value, purpose), faces)

    def choose_within(
        self, groups: Sequence[Sequence[T]], group_purpose: str, option_purpose: str
    ) -> T:
        faces = [_Faces(value, 1, group) for value, group in enumerate(groups, 1)]
        _, option = self._cast_two_dice(len(groups), faces, group_purpose, option_purpose)
        return option

    def choose_after(
        self, test: tuple[int, int, str], passed: Sequence[T], failed: Sequence[T], purpose: str
    ) -> tuple[int, T]:
        sides, needed, test_purpose = test
        passing = clamp(needed, sides)
        both = (_Faces(1, passing, passed), _Faces(sides, sides - passing, failed))
        possible = [faces for faces in both if faces.number_of_faces]
        return self._cast_two_dice(sides, possible, test_purpose, purpose)

    def _cast_two_dice(
        self, sides: int, groups: Sequence[_Faces[T]], first_purpose: str, second_purpose: str
    ) -> tuple[int, T]:
        """Cast a die that picks a group of options, and one that picks an option from that group.

        There is one branch for each distinct option. Return the first die's value and the option.
        """
        denominator = math.lcm(*(len(group.options) for group in groups))
        weights = Counter[T]()
        for group in groups:
            for option in group.options:
                weights[option] += group.number_of_faces * denominator // len(group.options)
        option = list(weights)[self._take_branch(len(weights))]
        value, _, options = next(group for group in groups if option in group.options)
        self._numerator *= weights[option]
        self._denominator *= denominator * sides
        self.dice.append(Die(sides, value, first_purpose))
        self.dice.append(Die(len(options), 1 + options.index(option), second_purpose))
        return value, option

    def _take_branch(self, branch_count: int) -> int:
        """Return the index of the branch that the path takes at the next point."""
        depth = len(self._branch_counts)
        if depth == len(self._path):
            self._path.append(0)
        self._branch_counts.append(branch_count)
        return self._path[depth]

    def _record_die(self, die: Die, faces: int) -> int:
        """Record a die whose value stands for this many of its `faces`, and return the value."""
        self._numerator *= faces
        self._denominator *= die.sides
        self.dice.append(die)
        return die.value
