"""The keys that a Round, a Match, a draw and a duel share in `state --json`."""

from collections.abc import Iterable
from typing import Any


def contest_view(
    number: int, began: int, ended: int | None, ending: str | None, winners: Iterable[str]
) -> dict[str, Any]:
    """Return those keys. `began` and `ended` are Ndays, and `ending` says how it ended."""
    return {
        "number": number,
        "running": ending is None,
        "began": began,
        "ended": ended,
        "ending": ending,
        "winners": list(winners),
    }
