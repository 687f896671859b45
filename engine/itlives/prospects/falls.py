"""Going through every way that a Move's dice can fall."""

import math
from collections.abc import Sequence
from fractions import Fraction

from itlives.core.dice import Die
from itlives.core.outcome import Outcome, T
from itlives.language.limits import held_to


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
        passing = held_to(needed, sides)
        ways = [
            (value, faces) for value, faces in ((1, passing), (sides, sides - passing)) if faces
        ]
        value, faces = ways[self._way(len(ways))]
        return self._land(Die(sides, value, purpose), faces)

    def choose_within(self, groups: Sequence[Sequence[T]], of_group: str, of_option: str) -> T:
        faces = [(value, 1, group) for value, group in enumerate(groups, 1)]
        return self._two_dice(len(groups), of_group, faces, of_option)[1]

    def choose_after(
        self, test: tuple[int, int, str], passed: Sequence[T], failed: Sequence[T], purpose: str
    ) -> tuple[int, T]:
        sides, needed, of_test = test
        passing = held_to(needed, sides)
        faces = [(1, passing, passed), (sides, sides - passing, failed)]
        return self._two_dice(sides, of_test, [each for each in faces if each[1]], purpose)

    def following(self) -> "Fall | None":
        """The next, as an odometer counts. Only playing a fall shows which dice it has."""
        for place in reversed(range(len(self._ways))):
            if self.script[place] + 1 < self._ways[place]:
                return Fall([*self.script[:place], self.script[place] + 1])
        return None

    def _two_dice(
        self, sides: int, first: str, faces: Sequence[tuple[int, int, Sequence[T]]], second: str
    ) -> tuple[int, T]:
        """One way for each option. `faces` has a value, how many act alike, and their options."""
        common, shares = math.lcm(*(len(group) for *_, group in faces)), dict[T, int]()
        for _, alike, group in faces:
            for option in group:
                shares[option] = shares.get(option, 0) + alike * common // len(group)
        option = list(shares)[self._way(len(shares))]
        value, _, group = next(each for each in faces if option in each[2])
        self._favourable *= shares[option]
        self._possible *= common * sides
        self.dice += [Die(sides, value, first), Die(len(group), 1 + group.index(option), second)]
        return value, option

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
