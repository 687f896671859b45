"""Measures how near a player is to meeting a Winning Condition."""

import math
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

from itlives.games.it_lives.rulebook.vocabulary import TOTALS
from itlives.rules.expressions import (
    COMPARISONS,
    Arithmetic,
    Comparison,
    Count,
    Expression,
    Logic,
    Number,
)
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Absent, Scope

_ALMOST_MET = 0.999
_MIRRORED_SIGNS = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Threshold(NamedTuple):
    """One comparison, such as `gold >= 180`, with the value to be reached on its right."""

    subject: Expression
    sign: str
    bound: Expression


class Criterion(NamedTuple):
    """One thing that a condition asks for, and how much of it a player has.

    `has` and `needs` are set only if it compares two numbers.
    """

    wanted: Threshold | Expression
    share: float
    has: int | None = None
    needs: int | None = None

    @property
    def gap(self) -> int:
        return 0 if self.share == 1 else abs((self.needs or 0) - (self.has or 0))


class Progress(NamedTuple):
    share: float
    """This is 1 if the condition is met. `and` takes the mean of its terms, and `or` the best."""
    criteria: Sequence[Criterion]

    @property
    def percent(self) -> int:
        """The share as a percentage. It is rounded down, so that only a win shows 100."""
        return max(0, math.floor(self.share * 100 + 1e-10))


def measure_progress(condition: ParsedFormula, scope: Scope) -> Progress:
    """Return the progress of the scope's player towards the condition."""
    progress = _measure(condition.tree, scope)
    if progress.share < 1 or condition.holds(scope):
        return progress
    # One term is met, but another divides by zero, which makes the whole condition false.
    return progress._replace(share=_ALMOST_MET)


def split_thresholds(comparison: Comparison) -> list[Threshold]:
    """Return a threshold for each sign in a comparison such as `3 <= torches < 6`."""
    thresholds, left = [], _fold_negative(comparison.first)
    for written_sign, term in comparison.rest:
        sign, right = "==" if written_sign == "=" else written_sign, _fold_negative(term)
        if _rank_as_bound(left) > _rank_as_bound(right):
            thresholds.append(Threshold(right, _MIRRORED_SIGNS.get(sign, sign), left))
        else:
            thresholds.append(Threshold(left, sign, right))
        left = right
    return thresholds


def _fold_negative(term: Expression) -> Expression:
    """Turn `0 - 5`, which is how the parser reads `-5`, into one number."""
    match term:
        case Arithmetic(Number(0), ((operator.sub, Number(number)),)):
            return Number(-number)
    return term


def _rank_as_bound(term: Expression) -> int:
    """Return 2 for a number, 1 for a total and otherwise 0. The higher term is the bound."""
    if isinstance(term, Number):
        return 2
    return int(isinstance(term, Count) and term.path[-1] in TOTALS)


def _measure(condition: Expression, scope: Scope) -> Progress:
    match condition:
        case Logic(operation, terms) if operation is any:
            return max(
                (_measure(term, scope) for term in terms), key=lambda progress: progress.share
            )
        case Logic(operation, terms) if operation is all:
            progresses = [_measure(term, scope) for term in terms]
        case Comparison():
            criteria = [
                _measure_threshold(threshold, scope) for threshold in split_thresholds(condition)
            ]
            progresses = [Progress(criterion.share, [criterion]) for criterion in criteria]
        case _:
            share = float(bool(_evaluate(condition, scope)))
            return Progress(share, [Criterion(condition, share)])
    mean = math.fsum(progress.share for progress in progresses) / len(progresses)
    return Progress(mean, [criterion for progress in progresses for criterion in progress.criteria])


def _measure_threshold(threshold: Threshold, scope: Scope) -> Criterion:
    has, needs = _evaluate(threshold.subject, scope), _evaluate(threshold.bound, scope)
    is_met = has is not None and needs is not None and COMPARISONS[threshold.sign](has, needs)
    if threshold.sign == "!=" or type(has) is not int or type(needs) is not int:
        return Criterion(threshold, float(is_met))
    needs += {">": 1, "<": -1}.get(threshold.sign, 0)
    if is_met:
        share = 1.0
    elif max(0, has) < needs:
        # The number must rise. A debt gives a share between -1 and 0.
        share = min(has / (needs - min(0, has)), 1 - 1e-9)
    else:
        # There is no starting value to measure from, so each step nearer counts for more.
        share = 1 / (1 + abs(needs - has))
    return Criterion(threshold, share, has, needs)


def _evaluate(term: Expression, scope: Scope) -> Any:
    """Return the term's value, with a number rounded down, or None if it has no value."""
    try:
        value = term.value(scope)
    except (ZeroDivisionError, Absent):
        return None
    return value if isinstance(value, bool | str) else int(value // 1)
