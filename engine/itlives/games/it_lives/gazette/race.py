"""How near a player is to meeting a Winning Condition."""

import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

from itlives.games.it_lives.book.vocabulary import TOTALS
from itlives.language.formula import Parsed
from itlives.language.names import Absent, Scope
from itlives.language.terms import Arithmetic, Comparison, Count, Logic, Number, Term

_NEARLY = 0.999
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Aim(NamedTuple):
    """One comparison, with what is to be reached on its right."""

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
    """Up to 1: the mean of what "and" joins, and the best of what "or" does."""
    gauges: Sequence[Gauge]

    @property
    def percent(self) -> int:
        """Never rounded up to a win."""
        return max(0, math.floor(self.share * 100 + 1e-10))


def aims(comparison: Comparison) -> list[Aim]:
    found, left = [], _plain(comparison.first)
    for written, term in comparison.rest:
        sign, right = "==" if written == "=" else written, _plain(term)
        is_backwards = _steadiness(left) > _steadiness(right)
        found.append(
            Aim(right, _MIRRORED.get(sign, sign), left) if is_backwards else Aim(left, sign, right)
        )
        left = right
    return found


def _plain(term: Term) -> Term:
    """The parser reads -5 as 0 - 5."""
    match term:
        case Arithmetic(Number(0), ((operator.sub, Number(number)),)):
            return Number(-number)
    return term


def _steadiness(term: Term) -> int:
    """The side that a player can do least about is the one to reach."""
    if isinstance(term, Number):
        return 2
    return int(isinstance(term, Count) and term.path[-1] in TOTALS)


def towards(condition: Parsed, scope: Scope) -> Progress:
    """Dividing by zero in one part of a condition undoes the others."""
    found = _progress(condition.term, scope)
    return found if found.share < 1 or condition.holds(scope) else found._replace(share=_NEARLY)


def _progress(condition: Term, scope: Scope) -> Progress:
    match condition:
        case Logic(verdict, terms) if verdict is any:
            return max((_progress(term, scope) for term in terms), key=lambda each: each.share)
        case Logic(verdict, terms) if verdict is all:
            steps = [_progress(term, scope) for term in terms]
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
    if max(0, has) < needs:  # A debt is less than nothing, but more than -1.
        return Gauge(aim, min(has / (needs - min(0, has)), 1 - 1e-9), has, needs)
    # There is no start to measure from, so each step nearer counts for more.
    return Gauge(aim, 1 / (1 + abs(needs - has)), has, needs)


def _value(term: Term, scope: Scope) -> object:
    try:
        value = term.value(scope)
    except (ZeroDivisionError, Absent):
        return None
    return value if isinstance(value, bool | str) else int(value // 1)
