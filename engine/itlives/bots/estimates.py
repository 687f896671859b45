"""What many Rounds come to, as JSON and as tables."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from itlives.bots import intervals
from itlives.bots.intervals import Interval
from itlives.bots.rounds import Result, Terms
from itlives.core.presenter import Grid
from itlives.language.words import counted

Document = dict[str, Any]


def estimate(
    terms: Terms, now: Sequence[Result] | None, changed: Sequence[Result] | None
) -> Document:
    """From the Rounds under today's rules, and those under the Change. One may be missing."""
    effect = None
    if now and changed:
        effect = {
            name: _plain(intervals.difference(_wins(now, name), _wins(changed, name)))
            for name in dict.fromkeys(terms.strategies)
        }
    return {
        "game": terms.game,
        "opening": dict(terms.opening),
        "change": terms.change,
        "rounds": len(now or changed or ()),
        "players": terms.players,
        "most_ndays": terms.ndays,
        "seed": terms.seed,
        "now": now and _summary(terms, now),
        "changed": changed and _summary(terms, changed),
        "effect": effect,
    }


def _summary(terms: Terms, results: Sequence[Result]) -> Document:
    lengths = [math.inf if each.ndays is None else each.ndays for each in results]
    return {
        "median_ndays": _plain(intervals.median(lengths)),
        "usual_ndays": [_finite(intervals.quantile(lengths, part)) for part in (0.1, 0.9)],
        "unfinished": _plain(intervals.share([each.ndays is None for each in results])),
        "wins": {
            name: _plain(intervals.share(_wins(results, name)))
            for name in dict.fromkeys(terms.strategies)
        },
    }


def _wins(results: Sequence[Result], strategy: str) -> list[float]:
    """Those who win a Round together share it."""
    return [each.winners.count(strategy) / (len(each.winners) or 1) for each in results]


def _plain(interval: Interval) -> dict[str, float | None]:
    return {key: _finite(value) for key, value in interval._asdict().items()}


def _finite(value: float) -> float | None:
    return None if math.isinf(value) else round(value, 4)


def grid(title: str, found: Document) -> Grid:
    sides = {"Today's rules": found["now"], f"With {found['change']}": found["changed"]}
    columns = {heading: list(_column(found, side)) for heading, side in sides.items() if side}
    strategies = (found["now"] or found["changed"])["wins"]
    labels = ["Median Ndays", "8 in 10 take", "Unfinished", *(f"Won by {n}" for n in strategies)]
    if found["effect"]:
        columns["Difference, in points"] = ["", "", "", *map(_difference, found["effect"].values())]
    return Grid(title, ["", *columns], list(zip(labels, *columns.values(), strict=True)))


def method(found: Document) -> str:
    starred = " A star marks a difference whose interval leaves out 0." * bool(found["effect"])
    return (
        f"Each column is from {counted(found['rounds'], 'Round')} of "
        f"{counted(found['players'], 'bot')}, each of at most "
        f"{counted(found['most_ndays'], 'Nday')}. In brackets are 95% intervals.{starred} "
        "People play otherwise than bots."
    )


def _column(found: Document, side: Document) -> Iterator[str]:
    def ndays(value: int | None) -> str:
        return f"over {found['most_ndays']}" if value is None else str(value)

    def span(low: int | None, high: int | None) -> str:
        return ndays(low) if low == high else f"{ndays(low)} to {ndays(high)}"

    median = side["median_ndays"]
    yield f"{ndays(median['value'])} ({span(median['low'], median['high'])})"
    yield span(*side["usual_ndays"])
    for each in (side["unfinished"], *side["wins"].values()):
        low, high = _outwards(each)
        yield f"{each['value']:.0%} ({low} to {high})"


def _difference(each: Document) -> str:
    low, high = _outwards(each)
    star = " *" * (each["low"] > 0 or each["high"] < 0)
    return f"{round(100 * each['value']):+} ({low:+} to {high:+}){star}"


def _outwards(interval: Document) -> tuple[int, int]:
    """In per cent. Rounding never narrows it."""
    low, high = (round(100 * interval[key], 2) for key in ("low", "high"))
    return math.floor(low), math.ceil(high)
