"""The pieces of a formula. Each can check its kind, and work out its value exactly."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, Protocol

from itlives.language.names import NUMBER, TRUTH, Kind, Names, Path, Scope
from itlives.language.refusal import Refusal
from itlives.language.words import advice, offer, quoted

SUMS = {"+": operator.add, "-": operator.sub}
PRODUCTS = {"*": operator.mul, "/": Fraction}
EQUALITIES = {"==": operator.eq, "=": operator.eq, "!=": operator.ne}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= EQUALITIES

DICE = re.compile("[0-9]*d[0-9]+")
NO_DICE = 'A formula casts no dice. In a Change, the effect "cast" does.'
QUOTE_WORDS = "Put a name of several words in quotes."


Value = Callable[[Scope], Any]


class Term(Protocol):
    def kind(self, names: Names) -> Kind: ...

    @property
    def value(self) -> Value:
        """Made once for each term, so that all that rests on its shape is settled beforehand.

        It must not refer to the term. Commands turn the garbage collector off, so that cycle would
        keep the formulas of every old Change in memory.
        """


def bad_formula(reason: str) -> Refusal:
    return Refusal("bad-formula", reason)


def expect(wanted: Kind, term: Term, names: Names) -> Kind:
    """Refuse a term that is not of the `wanted` kind."""
    if wanted.words and isinstance(term, Arithmetic):
        raise bad_formula(f"The formula has a sum where it needs {wanted.noun}. {QUOTE_WORDS}")
    if isinstance(term, Name) and term.text in wanted.words and names.kind_of(term.path) != wanted:
        _check_bare(term, names)
    if wanted.words and (word := _spelt(term, names)) is not None:
        if word not in wanted.words:
            raise bad_formula(f"{quoted(word)} is not {wanted.noun}. {_advice(word, wanted)}")
        return wanted
    found = term.kind(names)
    if found != wanted and set(found.words).isdisjoint(wanted.words):
        fix = "Use + - * / < > on numbers alone, and == on two of a kind."
        if wanted == TRUTH:
            fix = 'Compare it with something, as by putting ">= 1" after it.'
        elif isinstance(term, Number) and str(term.number) in wanted.words:
            fix = "Put it in quotes."
        raise bad_formula(f"The formula has {found.noun} where it needs {wanted.noun}. {fix}")
    return wanted


def _check_bare(word: "Name", names: Names) -> None:
    """A scope takes a bare name for a word only if it has no value by that name."""
    if len(word.path) > 1 or word.text in names.reserved or word.text in names.kinds:
        raise bad_formula(f"{quoted(word.text)} has two meanings here. Put it in quotes.")


def _advice(word: str, kind: Kind) -> str:
    """With spaces, since a hyphen outside quotes would be a minus."""
    return advice(word, (each.replace("-", " ") for each in kind.words))


def _spelt(term: Term, names: Names) -> str | None:
    """The word that a term spells out, unless it names a value."""
    if isinstance(term, Word):
        return term.word
    if isinstance(term, Name) and names.kind_of(term.path) is None:
        return term.text
    return None


@dataclass(frozen=True)
class Number:
    number: int

    def kind(self, names: Names) -> Kind:
        return NUMBER

    @cached_property
    def value(self) -> Value:
        number = self.number
        return lambda _: number


@dataclass(frozen=True)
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
    def value(self) -> Value:
        word = self.word
        return lambda _: word


@dataclass(frozen=True)
class Name:
    path: Path

    @property
    def text(self) -> str:
        return ".".join(self.path)

    def kind(self, names: Names) -> Kind:
        if kind := names.kind_of(self.path):
            return kind
        if self.text not in names.hidden and (kind := names.kind_of_word(self.text)):
            _check_bare(self, names)
            return kind
        fix = names.advice(self.path, lambda beside: beside.kinds)
        if DICE.fullmatch(self.text):
            fix = NO_DICE
        raise bad_formula(f"A formula can't see {quoted(self.text)}. {fix}")

    @cached_property
    def value(self) -> Value:
        path = self.path
        return lambda scope: scope.look(path)


@dataclass(frozen=True)
class Count:
    path: Path
    word: Word

    def kind(self, names: Names) -> Kind:
        counts = names.beside(self.path).counts
        if self.path[-1] not in counts:
            fix = names.hidden.get(self.path[-1]) or offer(["min", "max", "mod", *names.counts])
            raise bad_formula(f"{quoted('.'.join(self.path))} is not a function. {fix}")
        expect(counts[self.path[-1]], self.word, names)
        return NUMBER

    @cached_property
    def value(self) -> Value:
        path, word = self.path, self.word.word
        return lambda scope: scope.count(path, word)


@dataclass(frozen=True)
class Arithmetic:
    """`first`, combined with each of `rest` from left to right. So are `min`, `max`, `mod`."""

    first: Term
    rest: tuple[tuple[Callable[[Any, Any], Any], Term], ...]

    def kind(self, names: Names) -> Kind:
        for term in (self.first, *(term for _, term in self.rest)):
            expect(NUMBER, term, names)
        return NUMBER

    @cached_property
    def value(self) -> Value:
        first, rest = self.first.value, [(combine, term.value) for combine, term in self.rest]

        def total(scope: Scope) -> Any:
            found = first(scope)
            for combine, value in rest:
                found = combine(found, value(scope))
            return found

        return total


@dataclass(frozen=True)
class Comparison:
    """One comparison, or a chain such as `1 < gold < 9`."""

    first: Term
    rest: tuple[tuple[str, Term], ...]

    def kind(self, names: Names) -> Kind:
        sides = [self.first, *(term for _, term in self.rest)]
        # A side that names a value goes first: it says which words the others may be.
        sides.sort(key=lambda side: (_spelt(side, names) is not None, isinstance(side, Word)))
        if all(sign in EQUALITIES for sign, _ in self.rest):
            kind = sides.pop(0).kind(names)
        else:
            kind = NUMBER
        for side in sides:
            expect(kind, side, names)
        return TRUTH

    @cached_property
    def value(self) -> Value:
        compare: Callable[[Any, Any], bool]
        match self:
            case Comparison(Name(path), ((sign, Number(bound)),)):  # By far the commonest.
                compare = COMPARISONS[sign]
                return lambda scope: compare(scope.look(path), bound)
            case Comparison(left, ((sign, right),)) if not any(map(_divides, (left, right))):
                first, compare, second = left.value, COMPARISONS[sign], right.value
                return lambda scope: compare(first(scope), second(scope))
        return partial(_chain_holds, self.first, self.rest)


def _chain_holds(first: Term, rest: tuple[tuple[str, Term], ...], scope: Scope) -> bool:
    holds, left = True, first.value(scope)
    for sign, term in rest:
        right = term.value(scope)
        if type(left) is Fraction or type(right) is Fraction:
            left, right = math.floor(left), math.floor(right)
        holds &= COMPARISONS[sign](left, right)
        left = right
    return holds


@dataclass(frozen=True)
class Logic:
    """`and`, `or` or `not`, as the verdict on a list of truths."""

    verdict: Callable[[list[bool]], bool]
    terms: tuple[Term, ...]

    def kind(self, names: Names) -> Kind:
        for term in self.terms:
            expect(TRUTH, term, names)
        return TRUTH

    @cached_property
    def value(self) -> Value:
        verdict, values = self.verdict, [term.value for term in self.terms]
        if verdict is none and len(values) == 1:
            return lambda scope: not values[0](scope)
        # No short cut: a division by zero anywhere must make the whole condition false.
        return lambda scope: verdict([value(scope) for value in values])


def rounded_down(term: Term) -> Value:
    """Fractions are slow, and a last division needs none."""
    if not _divides(term):
        return term.value
    assert isinstance(term, Arithmetic)
    if term.rest and term.rest[-1][0] is Fraction:
        last = (operator.floordiv, term.rest[-1][1])
        return Arithmetic(term.first, (*term.rest[:-1], last)).value
    return lambda scope: term.value(scope) // 1


def _divides(term: Term) -> bool:
    """Only then can its value be a fraction."""
    if not isinstance(term, Arithmetic):
        return False
    operands = (term.first, *(operand for _, operand in term.rest))
    return any(combine is Fraction for combine, _ in term.rest) or any(map(_divides, operands))


def none(truths: list[bool]) -> bool:
    return not any(truths)
