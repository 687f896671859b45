"""Why a Move does not play."""

Place = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a Move to one of its values."""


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

    def under(self, *place: str | int) -> "Refusal":
        """The same refusal, seen from further out."""
        return Refusal(self.code, self.reason, *place, *self.at, line=self.line)
