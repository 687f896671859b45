"""The exception that says why a Move is not legal."""

from collections.abc import Iterator
from contextlib import contextmanager

from itlives.rules.words import quoted

Place = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a Move to one of its values."""

_BAD_VALUE_CODES = ("bad-value", "bad-formula", "too-long", "number-too-large")


class Refusal(ValueError):
    """Why a Move can't play: a stable `code`, and a `reason` that gives the cause and the fix.

    A refusal that is raised while a file is parsed has a `line`. Any other has `at`, the place of
    the value that is wrong. `unknown` is the name that the rules lack, if that is the cause.
    """

    def __init__(
        self, code: str, reason: str, *at: str | int, line: int | None = None, unknown: str = ""
    ) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.at: Place = at
        self.line = line
        self.unknown = unknown

    @property
    def cause(self) -> str:
        """The reason, with the key in front if a value is wrong, since a line may hold several."""
        keys = [step for step in self.at if isinstance(step, str)]
        if keys and self.code in _BAD_VALUE_CODES:
            return f"In {quoted(keys[-1])}: {self.reason}"
        return self.reason

    @property
    def first_sentence(self) -> str:
        """The reason without its fix, for a caller that offers a different fix."""
        first, stop, _ = self.reason.partition(". ")
        return first + stop.strip()

    def under(self, *place: str | int) -> "Refusal":
        """Return a copy with `place` added to the front of `at`."""
        return Refusal(
            self.code, self.reason, *place, *self.at, line=self.line, unknown=self.unknown
        )


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """Add `place` to the front of `at` in any refusal that is raised inside this block."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.under(*place) from None
