"""Why a Move does not play."""

from collections.abc import Iterator
from contextlib import contextmanager

from itlives.language.words import quoted

Place = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a Move to one of its values."""

_OF_A_VALUE = ("bad-value", "bad-formula", "too-long", "number-too-large")


class Refusal(ValueError):
    """A stable `code`, and a `reason` that gives the cause and the fix.

    It points at a `line` where it is raised while reading a file, and otherwise `at` a key.
    """

    def __init__(self, code: str, reason: str, *at: str | int, line: int | None = None) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.at: Place = at
        self.line = line

    @property
    def cause(self) -> str:
        """The reason, led by the key where a value is at fault, since a line may hold several."""
        keys = [step for step in self.at if isinstance(step, str)]
        if keys and self.code in _OF_A_VALUE:
            return f"In {quoted(keys[-1])}: {self.reason}"
        return self.reason

    @property
    def fault(self) -> str:
        """The reason's first sentence, for where the fix is another."""
        first, stop, _ = self.reason.partition(". ")
        return first + stop.strip()

    def under(self, *place: str | int) -> "Refusal":
        """The same refusal, seen from further out."""
        return Refusal(self.code, self.reason, *place, *self.at, line=self.line)


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """A refusal that is raised inside points below this place."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.under(*place) from None
