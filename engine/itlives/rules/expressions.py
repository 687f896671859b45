"""The nodes of a parsed formula. Each can check its type and calculate its exact value."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, Protocol

from itlives.rules.names import NOTHING, NUMBER, TRUTH, Empty, Kind, Names, Path, Scope
from itlives.rules.refusal import Refusal
from itlives.rules.words import list_choices, quoted, suggest

SUMS = {"+": operator.add, "-": operator.sub}
PRODUCTS = {"*": operator.mul, "/": Fraction}
EQUALITIES = {"==": operator.eq, "=": operator.eq, "!=": operator.ne}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= EQUALITIES

DICE = re.compile("[0-9]*d[0-9]+")
NO_DICE = 'A formula casts no dice. In a Change, the effect "cast" does.'
QUOTE_WORDS = "Put a name of several words in quotes."


Evaluator = Callable[[Scope], Any]
"""A function that calculates the value of an expression in a scope."""


class Expression(Protocol):
    def kind(self, names: Names) -> Kind:
        """Return the type of the result, or raise a `Refusal` if the expression is not valid."""

    @property
    def value(self) -> Evaluator:
        """The function that evaluates this expression. It is built once and then reused.

        That function must not refer back to the expression. Some commands turn the garbage
        collector off, so a reference cycle would keep the formulas of every old Change in memory.
        """


def bad_formula(reason: str) -> Refusal:
    return Refusal("bad-formula", reason)


def expect(wanted: Kind, expression: Expression, names: Names) -> Kind:
    """Refuse an expression that is not of the `wanted` kind."""
    if wanted.words and isinstance(expression, Arithmetic):
        raise bad_formula(f"The formula has a sum where it needs {wanted.noun}. {QUOTE_WORDS}")
    if (
        isinstance(expression, Name)
        and expression.text in wanted.words
        and names.kind_of(expression.path) != wanted
    ):
        _check_unquoted_word(expression, names)
    if wanted.words and (word := _literal_word(expression, names)) is not None:
        if word not in wanted.words:
            raise bad_formula(f"{quoted(word)} is not {wanted.noun}. {_suggest_word(word, wanted)}")
        return wanted
    actual = expression.kind(names)
    if actual == NOTHING and wanted.can_be_empty:
        return wanted
    if actual != wanted and set(actual.words).isdisjoint(wanted.words):
        fix = "Use + - * / < > on numbers alone, and == on two of a kind."
        if wanted == TRUTH:
            fix = 'Compare it with something, for example by putting ">= 1" after it.'
        elif isinstance(expression, Number) and str(expression.number) in wanted.words:
            fix = "Put it in quotes."
        raise bad_formula(f"The formula has {actual.noun} where it needs {wanted.noun}. {fix}")
    return wanted


def _check_unquoted_word(word: "Name", names: Names) -> None:
    """Refuse a word without quotes if a scope could mistake it for the name of a value."""
    if len(word.path) > 1 or word.text in names.reserved or word.text in names.kinds:
        raise bad_formula(f"{quoted(word.text)} has two meanings here. Put it in quotes.")


def _suggest_word(word: str, kind: Kind) -> str:
    """Suggest a word of this kind. It has spaces, since a hyphen outside quotes is a minus."""
    return suggest(word, (choice.replace("-", " ") for choice in kind.words))


def _literal_word(expression: Expression, names: Names) -> str | None:
    """Return the word that an expression stands for, or None if it is not a literal word."""
    if isinstance(expression, Word):
        return expression.word
    if isinstance(expression, Name) and names.kind_of(expression.path) is None:
        return expression.text
    return None


def _is_nothing(expression: Expression, names: Names) -> bool:
    return isinstance(expression, Name) and names.kind_of(expression.path) == NOTHING


@dataclass(eq=False)
class Number:
    """A whole number."""

    number: int

    def kind(self, names: Names) -> Kind:
        return NUMBER

    @cached_property
    def value(self) -> Evaluator:
        number = self.number
        return lambda _: number


@dataclass(eq=False)
class Word:
    """A word in quotes."""

    word: str

    def kind(self, names: Names) -> Kind:
        if kind := names.kind_of_word(self.word):
            return kind
        fix = "Check its spelling."
        if self.word in names.kinds:
            fix = "The name of a value takes no quotes."
        raise bad_formula(f"{quoted(self.word)} in quotes means nothing here. {fix}")

    @cached_property
    def value(self) -> Evaluator:
        word = self.word
        return lambda _: word


@dataclass(eq=False)
class Name:
    """The name of a value, such as `target.gold`, or a word without quotes, such as `sunny`."""

    path: Path

    @property
    def text(self) -> str:
        return ".".join(self.path)

    def kind(self, names: Names) -> Kind:
        if kind := names.kind_of(self.path):
            return kind
        if self.text not in names.hidden and (kind := names.kind_of_word(self.text)):
            _check_unquoted_word(self, names)
            return kind
        fix = names.suggest(self.path, lambda visible: visible.kinds)
        if DICE.fullmatch(self.text):
            fix = NO_DICE
        reason = f"A formula can't see {quoted(self.text)}. {fix}"
        raise Refusal("bad-formula", reason, unknown=names.unknown_part(self.path))

    @cached_property
    def value(self) -> Evaluator:
        path = self.path
        return lambda scope: scope.value_of(path)


@dataclass(eq=False)
class Count:
    """A call to one of the game's functions, such as `wearing("wheel")`."""

    path: Path
    word: Word

    def kind(self, names: Names) -> Kind:
        counts = names.after_last_dot(self.path).counts
        if self.path[-1] not in counts:
            fix = names.hidden.get(self.path[-1]) or list_choices(
                ["min", "max", "mod", *names.counts]
            )
            raise bad_formula(f"{quoted('.'.join(self.path))} is not a function. {fix}")
        expect(counts[self.path[-1]], self.word, names)
        return NUMBER

    @cached_property
    def value(self) -> Evaluator:
        path, word = self.path, self.word.word
        return lambda scope: scope.count(path, word)


@dataclass(eq=False)
class Arithmetic:
    """`first`, combined with each item of `rest` from left to right.

    Calls to `min`, `max` and `mod` have this form too.
    """

    first: Expression
    rest: tuple[tuple[Callable[[Any, Any], Any], Expression], ...]

    def kind(self, names: Names) -> Kind:
        for expression in (self.first, *(expression for _, expression in self.rest)):
            expect(NUMBER, expression, names)
        return NUMBER

    @cached_property
    def value(self) -> Evaluator:
        first, rest = (
            self.first.value,
            [(combine, expression.value) for combine, expression in self.rest],
        )

        def evaluate(scope: Scope) -> Any:
            result = first(scope)
            for combine, value in rest:
                result = combine(result, value(scope))
            return result

        return evaluate


@dataclass(eq=False)
class Comparison:
    """One comparison, or a chain such as `1 < gold < 9`."""

    first: Expression
    rest: tuple[tuple[str, Expression], ...]

    def kind(self, names: Names) -> Kind:
        sides = [self.first, *(expression for _, expression in self.rest)]
        # Put a side that names a value first, because its kind decides which words are valid.
        sides.sort(
            key=lambda side: (
                _literal_word(side, names) is not None or _is_nothing(side, names),
                isinstance(side, Word),
            )
        )
        if all(symbol in EQUALITIES for symbol, _ in self.rest):
            kind = sides.pop(0).kind(names)
        else:
            kind = NUMBER
        for side in sides:
            expect(kind, side, names)
        return TRUTH

    @cached_property
    def value(self) -> Evaluator:
        compare: Callable[[Any, Any], bool]
        match self:
            case Comparison(Name(path), ((symbol, Number(bound)),)):  # Such as `gold >= 5`.
                compare = COMPARISONS[symbol]
                return lambda scope: compare(scope.value_of(path), bound)
            case Comparison(left, ((symbol, right),)) if not any(map(_has_division, (left, right))):
                first, compare, second = left.value, COMPARISONS[symbol], right.value
                return lambda scope: compare(first(scope), second(scope))
        return partial(_chain_holds, self.first, self.rest)


def _chain_holds(first: Expression, rest: tuple[tuple[str, Expression], ...], scope: Scope) -> bool:
    """Evaluate any comparison. A fraction is rounded down before it is compared."""
    holds, left = True, first.value(scope)
    for symbol, expression in rest:
        right = expression.value(scope)
        if type(left) is Fraction or type(right) is Fraction:
            left, right = math.floor(left), math.floor(right)
        holds &= COMPARISONS[symbol](left, right)
        left = right
    return holds


@dataclass(eq=False)
class Logic:
    """`and`, `or` or `not`. `combine` gives the result: it is `all`, `any` or `none`."""

    combine: Callable[[list[bool]], bool]
    operands: tuple[Expression, ...]

    def kind(self, names: Names) -> Kind:
        for expression in self.operands:
            expect(TRUTH, expression, names)
        return TRUTH

    @cached_property
    def value(self) -> Evaluator:
        combine, values = self.combine, [expression.value for expression in self.operands]
        if combine is none and len(values) == 1:
            return lambda scope: not values[0](scope)
        # Evaluate every operand, since a division by zero anywhere makes the whole condition false.
        return lambda scope: combine([value(scope) for value in values])


@dataclass(eq=False)
class Test:
    """One term of a condition in the extended language. It is false if it meets an `Empty`."""

    term: Expression

    def kind(self, names: Names) -> Kind:
        return expect(TRUTH, self.term, names)

    @cached_property
    def value(self) -> Evaluator:
        holds = self.term.value

        def evaluate(scope: Scope) -> Any:
            try:
                return holds(scope)
            except Empty:
                return False

        return evaluate


def rounded_down(expression: Expression) -> Evaluator:
    """Return a function that evaluates a number and rounds it down.

    If the last operation is a division, it uses `//`, which gives the same result as a `Fraction`
    and is faster.
    """
    if not _has_division(expression):
        return expression.value
    assert isinstance(expression, Arithmetic)
    if expression.rest and expression.rest[-1][0] is Fraction:
        last = (operator.floordiv, expression.rest[-1][1])
        return Arithmetic(expression.first, (*expression.rest[:-1], last)).value
    return lambda scope: expression.value(scope) // 1


def _has_division(expression: Expression) -> bool:
    """Return whether the expression divides. Only then can its value be a fraction."""
    if not isinstance(expression, Arithmetic):
        return False
    operands = (expression.first, *(operand for _, operand in expression.rest))
    return any(combine is Fraction for combine, _ in expression.rest) or any(
        map(_has_division, operands)
    )


def none(truths: list[bool]) -> bool:
    return not any(truths)
