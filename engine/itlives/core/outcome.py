"""What a played Move leaves behind: its dice and its events."""

from collections.abc import Sequence
from typing import Any, TypeVar

from itlives.core.dice import Die, Source

T = TypeVar("T")

Event = dict[str, Any]
"""Plain JSON with a `kind`. Under `dice` are the places of the dice that decided it."""


class Outcome:
    """Handed to a Move as it plays. The rules get their dice here and nowhere else."""

    __slots__ = ("_source", "_told", "dice", "events")

    def __init__(self, source: Source | None = None) -> None:
        self._source = source
        self._told = 0
        self.dice: list[Die] = []
        self.events: list[Event] = []

    def cast(self, sides: int, purpose: str) -> int:
        assert self._source, "A plan that casts dice must say that it needs them."
        value = self._source(len(self.dice), sides)
        self.dice.append(Die(sides, value, purpose))
        return value

    def cast_against(self, sides: int, needed: int, purpose: str) -> int:
        """A die of which the rules ask only whether it is at most `needed`."""
        return self.cast(sides, purpose)

    def choose(self, options: Sequence[T], purpose: str) -> T:
        """One die with a side for each option, also when there is only one."""
        return options[self.cast(len(options), purpose) - 1]

    def choose_within(self, groups: Sequence[Sequence[T]], of_group: str, of_option: str) -> T:
        """Two dice, of which the rules ask only which option they come to."""
        return self.choose(self.choose(groups, of_group), of_option)

    def choose_after(
        self, test: tuple[int, int, str], passed: Sequence[T], failed: Sequence[T], purpose: str
    ) -> tuple[int, T]:
        """A die cast as by `cast_against`, which decides only what the next one chooses among."""
        value = self.cast_against(*test)
        return value, self.choose(passed if value <= test[1] else failed, purpose)

    def record(self, kind: str, **facts: Any) -> None:
        self.add({"kind": kind} | facts)

    def add(self, event: Event) -> None:
        """An event takes the dice cast since the one before."""
        if self._told < len(self.dice):
            event["dice"] = [*range(self._told, len(self.dice))]
            self._told = len(self.dice)
        self.events.append(event)
