"""Going through every way that a Move's dice can fall."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from itlives.core.dice import Die
from itlives.core.outcome import Outcome, T


class Fall(Outcome):
    """Dice that fall as a script says: for each, which of its ways. Past its end, the first."""

    __slots__ = ("_favourable", "_possible", "_ways", "script")

    def __init__(self, script: Sequence[int] = ()) -> None:
        super().__init__()
        self.script = list(script)
        self._ways: list[int] = []
        self._favourable = self._possible = 1

    @property
    def chance(self) -> Fraction:
        return Fraction(self._favourable, self._possible)

    def cast(self, sides: int, purpose: str) -> int:
        return self._land(Die(sides, 1 + self._way(sides), purpose), faces=1)

    def cast_against(self, sides: int, needed: int, purpose: str) -> int:
        """Two ways, to pass and to fail. That takes a fight from millions of falls to hundreds."""
        passing = max(0, min(needed, sides))
        ways = [
            (value, faces) for value, faces in ((1, passing), (sides, sides - passing)) if faces
        ]
        value, faces = ways[self._way(len(ways))]
        return self._land(Die(sides, value, purpose), faces)

    def choose_within(self, groups: Sequence[Sequence[T]], of_group: str, of_option: str) -> T:
        """One way for each option, however many groups it is in."""
        common, shares = math.lcm(*map(len, groups)), Counter[T]()
        for group in groups:
            for option in group:
                shares[option] += common // len(group)
        option = list(shares)[self._way(len(shares))]
        place, group = next(each for each in enumerate(groups, 1) if option in each[1])
        self._favourable *= shares[option]
        self._possible *= common * len(groups)
        self.dice.append(Die(len(groups), place, of_group))
        self.dice.append(Die(len(group), 1 + group.index(option), of_option))
        return option

    def following(self) -> "Fall | None":
        """The next, as an odometer counts. Only playing a fall shows which dice it has."""
        for place in reversed(range(len(self._ways))):
            if self.script[place] + 1 < self._ways[place]:
                return Fall([*self.script[:place], self.script[place] + 1])
        return None

    def _way(self, ways: int) -> int:
        if len(self.script) == len(self._ways):
            self.script.append(0)
        self._ways.append(ways)
        return self.script[len(self._ways) - 1]

    def _land(self, die: Die, faces: int) -> int:
        self._favourable *= faces
        self._possible *= die.sides
        self.dice.append(die)
        return die.value
