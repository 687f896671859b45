"""What can be known about a formula without playing it: its constants, and what never holds."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from itlives.rules.expressions import (
    COMPARISONS,
    Arithmetic,
    Comparison,
    Expression,
    Logic,
    Name,
    Number,
    Test,
    Word,
    none,
)
from itlives.rules.names import Path

Range = tuple[int, int]
"""The lowest and the highest value of a number."""
FindObstacle = Callable[[Path, str, int | str], str | None]
"""Given a name, a comparison's symbol and a number or word, it says why that never holds."""

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def exact_constant(expression: Expression) -> int | Fraction | None:
    """Return the unrounded value of an expression that has only numbers. Otherwise None."""
    if isinstance(expression, Number):
        return expression.number
    if not isinstance(expression, Arithmetic):
        return None
    result = exact_constant(expression.first)
    for combine, operand in expression.rest:
        if result is None or (number := exact_constant(operand)) is None:
            return None
        try:
            result = combine(result, number)
        except ZeroDivisionError:
            return None
    return result


def can_hold(range_: Range, symbol: str, bound: int) -> bool:
    """Return whether some number in the range compares with `bound` in this way."""
    low, high = range_
    return any(COMPARISONS[symbol](it, bound) for it in (low, high, max(low, min(bound, high))))


def why_never(condition: Expression, find: FindObstacle) -> str | None:
    """Return why a whole condition can never hold, or None if it may."""
    match condition:
        case Test(term):
            return why_never(term, find)
        case Logic(combine, terms) if combine is not none:
            reasons = [why_never(term, find) for term in terms]
        case Comparison(first, rest):
            combine = all
            reasons = [
                _why_not(left, symbol, right, find)
                or _why_not(right, _MIRRORED.get(symbol, symbol), left, find)
                for (_, left), (symbol, right) in pairwise([("", first), *rest])
            ]
        case _:
            return None
    may_hold = combine([reason is None for reason in reasons])
    return None if may_hold else next(filter(None, reasons))


def _why_not(left: Expression, symbol: str, right: Expression, find: FindObstacle) -> str | None:
    if not isinstance(left, Name):
        return None
    if isinstance(right, Name | Word):
        return find(left.path, symbol, right.text if isinstance(right, Name) else right.word)
    bound = exact_constant(right)
    return None if bound is None else find(left.path, symbol, math.floor(bound))
