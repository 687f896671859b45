"""Summarizes the results of many Rounds, as JSON and as a table."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from itlives.bots import intervals
from itlives.bots.intervals import Interval
from itlives.bots.rounds import RoundResult, RoundSettings
from itlives.games.base.narrator import Table
from itlives.rules.words import pluralize

Document = dict[str, Any]


def summarize(
    settings: RoundSettings,
    now: Sequence[RoundResult] | None,
    changed: Sequence[RoundResult] | None,
) -> Document:
    """Return one estimate, as `estimate --json` prints it.

    `now` holds the Rounds under today's rules, and `changed` those with the Change applied. One of
    the two may be None.
    """
    effect = ending_effect = None
    endings = sorted({it.ending for it in (*(now or ()), *(changed or ())) if it.ending})
    if now and changed:
        ending_effect = {
            name: _interval_json(intervals.difference(_ended(now, name), _ended(changed, name)))
            for name in endings
        }
        effect = {
            name: _interval_json(intervals.difference(_wins(now, name), _wins(changed, name)))
            for name in dict.fromkeys(settings.strategies)
        }
    return {
        "game": settings.game,
        "opening": dict(settings.opening),
        "change": settings.change,
        "rounds": len(now or changed or ()),
        "players": settings.players,
        "most_ndays": settings.ndays,
        "seed": settings.seed,
        "now": now and _statistics(settings, now, endings),
        "changed": changed and _statistics(settings, changed, endings),
        "effect": effect,
        "ending_effect": ending_effect,
    }


def _statistics(
    settings: RoundSettings, results: Sequence[RoundResult], endings: Sequence[str]
) -> Document:
    lengths = [math.inf if result.ndays is None else result.ndays for result in results]
    return {
        "median_ndays": _interval_json(intervals.median(lengths)),
        "usual_ndays": [_number_json(intervals.quantile(lengths, end)) for end in (0.1, 0.9)],
        "unfinished": _interval_json(intervals.share([result.ndays is None for result in results])),
        "wins": {
            name: _interval_json(intervals.share(_wins(results, name)))
            for name in dict.fromkeys(settings.strategies)
        },
        "endings": {
            name: _interval_json(intervals.share(_ended(results, name))) for name in endings
        },
    }


def _ended(results: Sequence[RoundResult], ending: str) -> list[bool]:
    return [result.ending == ending for result in results]


def _wins(results: Sequence[RoundResult], strategy: str) -> list[float]:
    """Return the strategy's share of each Round's win. Joint winners get equal shares."""
    return [result.winners.count(strategy) / (len(result.winners) or 1) for result in results]


def _interval_json(interval: Interval) -> dict[str, float | None]:
    return {key: _number_json(value) for key, value in interval._asdict().items()}


def _number_json(value: float) -> float | None:
    return None if math.isinf(value) else round(value, 4)


def format_table(title: str, estimate: Document) -> Table:
    """Turn the result of `summarize` into a table, with a column for each version of the rules."""
    versions = {"Today's rules": estimate["now"], f"With {estimate['change']}": estimate["changed"]}
    either = estimate["now"] or estimate["changed"]
    endings = list(either["endings"])
    # A single strategy that plays every side wins every Round.
    strategies = [] if endings and len(either["wins"]) == 1 else list(either["wins"])
    columns = {
        heading: list(_format_column(statistics, estimate["most_ndays"], strategies))
        for heading, statistics in versions.items()
        if statistics
    }
    labels = ["Median Ndays", "8 in 10 take", "Unfinished"]
    labels += [f"Ending: {ending}" for ending in endings]
    labels += [f"Won by {strategy}" for strategy in strategies]
    if estimate["effect"]:
        effects = [*estimate["ending_effect"].values(), *map(estimate["effect"].get, strategies)]
        differences = map(_format_difference, effects)
        columns["Difference, in points"] = ["", "", "", *differences]
    return Table(title, ["", *columns], list(zip(labels, *columns.values(), strict=True)))


def describe_method(estimate: Document) -> str:
    """Return the note under the tables, which says how to read them."""
    star = " A star marks a difference whose interval excludes 0." if estimate["effect"] else ""
    return (
        f"Each column is from {pluralize(estimate['rounds'], 'Round')} of "
        f"{pluralize(estimate['players'], 'bot')}, each of at most "
        f"{pluralize(estimate['most_ndays'], 'Nday')}. Brackets show 95% intervals.{star} "
        "People play differently from bots."
    )


def _format_column(
    statistics: Document, max_ndays: int, strategies: Sequence[str]
) -> Iterator[str]:
    def format_ndays(value: int | None) -> str:
        return f"over {max_ndays}" if value is None else str(value)

    def format_range(low: int | None, high: int | None) -> str:
        return format_ndays(low) if low == high else f"{format_ndays(low)} to {format_ndays(high)}"

    median = statistics["median_ndays"]
    yield f"{format_ndays(median['value'])} ({format_range(median['low'], median['high'])})"
    yield format_range(*statistics["usual_ndays"])
    wins = (statistics["wins"][strategy] for strategy in strategies)
    for interval in (statistics["unfinished"], *statistics["endings"].values(), *wins):
        low, high = _percent_bounds(interval)
        yield f"{interval['value']:.0%} ({low} to {high})"


def _format_difference(interval: Document) -> str:
    low, high = _percent_bounds(interval)
    star = " *" if interval["low"] > 0 or interval["high"] < 0 else ""
    return f"{round(100 * interval['value']):+} ({low:+} to {high:+}){star}"


def _percent_bounds(interval: Document) -> tuple[int, int]:
    """Return the ends in whole per cent, rounded outwards so that the interval never shrinks."""
    low, high = (round(100 * interval[key], 2) for key in ("low", "high"))
    return math.floor(low), math.ceil(high)
