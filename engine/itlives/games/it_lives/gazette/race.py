"""How near a player is to meeting a Winning Condition."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from itlives.language.names import Absent, Scope
from itlives.language.terms import Comparison, Logic, Number, Term

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Aim(NamedTuple):
    """One comparison, with any bare number on its right."""

    subject: Term
    sign: str
    bound: Term


class Gauge(NamedTuple):
    """One thing that a condition asks for. Only an aim at a number has figures."""

    wanted: Aim | Term
    share: float
    has: int | None = None
    needs: int | None = None

    @property
    def gap(self) -> int:
        return 0 if self.share == 1 else abs((self.needs or 0) - (self.has or 0))


class Progress(NamedTuple):
    share: float
    """From 0 to 1: the mean of what "and" joins, and the best of what "or" does."""
    gauges: Sequence[Gauge]

    @property
    def percent(self) -> int:
        """Never rounded up to a win."""
        return math.floor(self.share * 100 + 1e-9)


def aims(comparison: Comparison) -> list[Aim]:
    found, left = [], comparison.first
    for written, right in comparison.rest:
        sign = "==" if written == "=" else written
        is_backwards = isinstance(left, Number)
        found.append(
            Aim(right, _MIRRORED.get(sign, sign), left) if is_backwards else Aim(left, sign, right)
        )
        left = right
    return found


def progress(condition: Term, scope: Scope) -> Progress:
    match condition:
        case Logic(verdict, terms) if verdict is any:
            return max((progress(term, scope) for term in terms), key=lambda each: each.share)
        case Logic(verdict, terms) if verdict is all:
            steps = [progress(term, scope) for term in terms]
        case Comparison():
            gauges = [_gauge(aim, scope) for aim in aims(condition)]
            steps = [Progress(gauge.share, [gauge]) for gauge in gauges]
        case _:
            share = float(bool(_value(condition, scope)))
            return Progress(share, [Gauge(condition, share)])
    mean = math.fsum(step.share for step in steps) / len(steps)
    return Progress(mean, [gauge for step in steps for gauge in step.gauges])


def _gauge(aim: Aim, scope: Scope) -> Gauge:
    is_met = bool(_value(Comparison(aim.subject, ((aim.sign, aim.bound),)), scope))
    has, needs = _value(aim.subject, scope), _value(aim.bound, scope)
    if aim.sign == "!=" or type(has) is not int or type(needs) is not int:
        return Gauge(aim, float(is_met))
    needs += {">": 1, "<": -1}.get(aim.sign, 0)
    if is_met:
        return Gauge(aim, 1.0, has, needs)
    # A number that must fall has no start to measure from, so each step nearer counts for more.
    share = max(0, has) / needs if max(0, has) < needs else 1 / (1 + abs(needs - has))
    return Gauge(aim, min(share, 0.999), has, needs)


def _value(term: Term, scope: Scope) -> object:
    try:
        value = term.value(scope)
    except (ZeroDivisionError, Absent):
        return None
    return value if isinstance(value, bool | str) else int(value // 1)
