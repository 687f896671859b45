"""The dice and the events of a Move that plays."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from itlives.ledger.dice import Die, Source

T = TypeVar("T")

Event = dict[str, Any]
"""A JSON object with a `kind`. Its `dice` key lists the indexes of the dice that decided it."""


class Outcome:
    """Casts a Move's dice and records its events. The rules get dice from nowhere else.

    The methods that cast dice differ in what they promise about the use of the value. Previews
    override them, so that outcomes with the same result are tried only once.
    """

    __slots__ = ("_dice_in_events", "_source", "bots_to_seat", "dice", "events")

    def __init__(self, source: Source | None = None) -> None:
        self._source = source
        self._dice_in_events = 0
        self.dice: list[Die] = []
        self.events: list[Event] = []
        self.bots_to_seat: dict[str, str] = {}
        """By login, the game of each bot that the ledger must seat when the Move is over."""

    def cast(self, sides: int, purpose: str) -> int:
        """Cast a die and return its value. `purpose` says what it decides, in words for the log."""
        assert self._source, "A plan that casts dice must say that it needs them."
        value = self._source(len(self.dice), sides)
        self.dice.append(Die(sides, value, purpose))
        return value

    def cast_against(self, sides: int, needed: int, purpose: str) -> int:
        """Cast a die, where all that matters is whether its value is at most `needed`."""
        return self.cast(sides, purpose)

    def choose(self, options: Sequence[T], purpose: str) -> T:
        """Choose an option with one die. The die is cast even if there is only one option."""
        return options[self.cast(len(options), purpose) - 1]

    def choose_within(
        self, groups: Sequence[Sequence[T]], group_purpose: str, option_purpose: str
    ) -> T:
        """Choose a group and then an option in it, where only the final option matters."""
        return self.choose(self.choose(groups, group_purpose), option_purpose)

    def choose_after(
        self, test: tuple[int, int, str], passed: Sequence[T], failed: Sequence[T], purpose: str
    ) -> tuple[int, T]:
        """Cast a test die, choose from `passed` or `failed`, and return both results.

        `test` holds the arguments of `cast_against`. That die must decide nothing else.
        """
        value = self.cast_against(*test)
        return value, self.choose(passed if value <= test[1] else failed, purpose)

    def record(self, kind: str, **facts: Any) -> None:
        """Record an event of this `kind`, with `facts` as its other keys."""
        self.add({"kind": kind, **facts})

    def add(self, event: Event) -> None:
        """Record an event, and attach the dice that were cast since the previous event."""
        if self._dice_in_events < len(self.dice):
            event["dice"] = [*range(self._dice_in_events, len(self.dice))]
            self._dice_in_events = len(self.dice)
        self.events.append(event)


class _DiceNeededError(Exception):
    """A trial tried to cast a die."""


def _no_dice(_index: int, _sides: int) -> int:
    raise _DiceNeededError


def casts_dice(trial: Callable[[Outcome], object]) -> bool:
    """Run a function on a throwaway state, and return whether it tried to cast a die."""
    try:
        trial(Outcome(_no_dice))
    except _DiceNeededError:
        return True
    return False


def subject_of(event: Event) -> str:
    """Return the subject of a sentence about the event. It is "Fate" if the event has no player."""
    return event.get("subject") or event.get("player") or "Fate"
