"""Putting names and formulas into the words that a player would use."""

import operator
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Self

from itlives.rules import functions, placeholders
from itlives.rules.expressions import (
    Arithmetic,
    Comparison,
    Count,
    Expression,
    Logic,
    Name,
    Number,
    Test,
    Word,
    none,
)
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path
from itlives.rules.words import join_words, upper_first, with_a

_SIGNS = {
    **dict.fromkeys(("==", "="), "is"),
    "!=": "is not",
    ">=": "is at least",
    ">": "is more than",
    "<=": "is at most",
    "<": "is less than",
}
_OPPOSITE_SIGNS = {"==": "!=", "=": "!=", "!=": "==", ">=": "<", ">": "<=", "<=": ">", "<": ">="}
_OPERATORS: dict[Callable[..., Any], str] = {
    operator.add: "plus",
    operator.sub: "minus",
    operator.mul: "times",
    Fraction: "divided by",
}
_FRACTIONS = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 10: "a tenth"}
_CALLS = {
    "abs": "{} without its sign",
    "floor": "{} rounded down",
    "ceil": "{} rounded up",
    "whole": "{} rounded towards 0",
}
TOTALS = {
    "highest": "anyone's highest {word}",
    "lowest": "anyone's lowest {word}",
    "second": "the second highest {word}",
    "total": "everyone's {word} together",
}


def variable(name: str) -> str:
    """Return the words for a value that a rule has named. Its capital shows that it is a name."""
    return upper_first(name)


def introduce(name: str) -> str:
    """Return how a loop introduces its member: "each rival", but "each P"."""
    return name if name[2:] else variable(name)


@dataclass(frozen=True)
class Glossary:
    """One game's words for the names in its rules.

    A name that is in none of the tables is a word, such as `stormy`. In a pattern, `{who}` stands
    for the player or the thing before the dot, and `{whose}` for its possessive.
    """

    actor: str = "the player"
    """Whoever the effects happen to. A name with no dot before it is theirs."""
    nouns: Mapping[str, str] = field(default_factory=dict)
    """The names that belong to nobody, such as `the Weather` and `the target`."""
    units: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The numbers that someone gains and loses, in the singular and the plural."""
    members: Mapping[str, str] = field(default_factory=dict)
    """A pattern for each other name that someone has. That of a condition is a whole clause.

    A key such as `.for` applies only after a dot.
    """
    groups: Mapping[str, str] = field(default_factory=dict)
    """A pattern for each group."""
    counts: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For a function such as `wearing("wheel")`, patterns for its value and for "has `{some}`"."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """The words that are not shown as they are written."""
    choices: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For a name that holds one of several words, those words. They mean only themselves."""

    def naming(self, names: Mapping[str, str] | Iterable[str]) -> Self:
        """Return a glossary that also knows these variables. By default, `x` is "the x"."""
        words = names if isinstance(names, Mapping) else {name: f"the {name}" for name in names}
        return replace(self, nouns={**self.nouns, **words}) if words else self

    def with_member(self, name: str) -> Self:
        """Return a glossary that also knows the member of a loop."""
        return self.naming({name: f"that {name}" if name[2:] else variable(name)})

    def with_choices(self, choices: Mapping[str, Collection[str]]) -> Self:
        return replace(self, choices={**self.choices, **choices})

    # Names.

    def subject(self, path: Path) -> str:
        """Return the words for a name, such as `the target` or `the target's Gold`."""
        name = path[-1] if path else "player"
        if len(path) <= 1 and (name == "player" or name in self.nouns):
            return self.actor if name == "player" else self.nouns[name]
        if name in self.members:
            return self._fill(self.members[name], path)
        if path[1:] and f".{name}" in self.members:
            return self._fill(self.members[f".{name}"], path)
        if name in self.units or len(path) > 1:
            return f"{self.possessive(path[:-1])} {self.title(name)}"
        return self.title(name)

    def possessive(self, path: Path) -> str:
        subject = self.subject(path)
        return "its" if subject == "it" else f"{subject}'s"

    def group(self, path: Path) -> str:
        if path[-1] == "things":
            return f"{self.possessive(path[:-1])} things" if path[1:] else "all things"
        if path[-1] in self.groups:
            return self._fill(self.groups[path[-1]], path)
        return f"the things in {self.subject(path)}"

    def title(self, word: str) -> str:
        if word in self.units:
            return self.units[word][1]
        return self.titles.get(word) or word.replace("-", " ")

    def quantity(self, name: str, number: int) -> str:
        """Return an amount such as `1 Turn` or `30 Gold`."""
        return f"{number:,} {self.units[name][number != 1]}"

    def amount(self, name: str, formula: ParsedFormula) -> str:
        """Return an amount such as `2 Turns`, or `Gold equal to half the price`."""
        if formula.constant is not None and name in self.units:
            return self.quantity(name, formula.constant)
        return f"{self.title(name)} equal to {self.value(formula)}"

    def cost(self, costs: Mapping[str, ParsedFormula]) -> str:
        return ", ".join(self.amount(name, cost) for name, cost in costs.items())

    def bonus(self, amounts: Mapping[str, ParsedFormula]) -> str:
        """Return a bonus in words, such as `+2 Speed`."""
        return ", ".join(
            f"{int(amount.text):+,} {self.title(name)}"
            if re.fullmatch("[+-]?[0-9]+", amount.text)
            else f"{self.title(name)} changed by {self.value(amount)}"
            for name, amount in amounts.items()
        )

    def change(self, amounts: Mapping[Path, ParsedFormula], verb: str, direction: str) -> str:
        """Return words such as `the player gains 5 Gold` or `the Pot rises by half the price`."""
        owned: dict[str, list[str]] = {}
        levels: dict[ParsedFormula, list[str]] = {}
        for path, formula in amounts.items():
            is_shared = len(path) == 1 and path[0] in self.nouns
            if path[-1] in self.units and not is_shared:
                holder = self.subject(path[:-1])
                owned.setdefault(holder, []).append(self.amount(path[-1], formula))
            else:
                levels.setdefault(formula, []).append(self.subject(path))
        clauses = [f"{holder} {verb} {join_words(what)}" for holder, what in owned.items()]
        for formula, what in levels.items():
            moves = f"each {direction}" if what[1:] else f"{direction}s"
            clauses.append(f"{join_words(what)} {moves} by {self.value(formula)}")
        return join_words(clauses)

    def assignment(self, path: Path, formula: ParsedFormula) -> str:
        subject = self.subject(path)
        value = self._choice(Name(path), formula.tree) or self.value(formula)
        verbs = {f"twice {subject}": "is doubled", f"half of {subject}": "is halved"}
        verbs[f"half of {subject}, rounded towards 0"] = "is halved, rounded towards 0"
        return f"{subject} {verbs.get(value) or f'becomes {value}'}"

    def sentence(self, text: str) -> str:
        """Return a text with the words for each `{name}` in square brackets."""
        return placeholders.substitute(text, lambda path: f"[{self.subject(path)}]")

    # Formulas.

    def value(self, formula: ParsedFormula) -> str:
        """Return a formula's value as a noun."""
        return self._words(formula.tree)

    def term(self, term: Expression) -> str:
        """Return one part of a formula as a noun, or as a clause if it is a condition."""
        return self._words(term)

    def holds(self, formula: ParsedFormula) -> str:
        """Return a condition as a clause."""
        return self._clause(formula.tree, holds=True)

    def condition(self, path: Path) -> str:
        """Return a name that is true or false, such as `dead`, as a clause."""
        return self.subject(path)

    def _words(self, term: Expression) -> str:
        match term:
            case Number(number):
                return f"{number:,}"
            case Name(path):
                return self.subject(path)
            case Word(word):
                return self.title(word)
            case Count(path, word):
                pattern = TOTALS.get(path[-1]) or self.counts[path[-1]][0]
                return self._fill(pattern, path, word=self.title(word.word))
            case Arithmetic():
                return self._arithmetic(term)
            case functions.Call(function, argument):
                return _CALLS[function].format(f"{self._words(argument)},")
            case functions.Bytes(argument):
                return f"the size in bytes of {self._words(argument)}"
            case functions.Conditional(condition, then, otherwise):
                first, second = self._operand(then), self._operand(otherwise)
                return f"{first} if {self._clause(condition, True)}, and otherwise {second}"
            case functions.Loop():
                return self._loop(term)
        return self._clause(term, holds=True)

    def _clause(self, term: Expression, holds: bool) -> str:
        """Return a condition as a clause or, if `holds` is false, its opposite."""
        verb = "is" if holds else "is not"
        match term:
            case Test(inner):
                return self._clause(inner, holds)
            case Logic(combine, (inner,)) if combine is none:
                return self._clause(inner, not holds)
            case Logic(combine, terms):
                word = "and" if (combine is all) == holds else "or"
                return f" {word} ".join(self._inner_clause(inner, holds) for inner in terms)
            case Comparison(left, rest):
                clauses = []
                for sign, right in rest:
                    clauses.append(
                        self._compare(left, sign if holds else _OPPOSITE_SIGNS[sign], right)
                    )
                    left = right
                return (" and " if holds else " or ").join(clauses)
            case functions.Membership(member, group):
                return f"{self._words(member)} {verb} among {self.group(group)}"
            case functions.Tagged(path, tag):
                return f'{self.subject(path)} {verb} of the kind "{self.title(tag)}"'
        clause = self.condition(term.path) if isinstance(term, Name) else self._words(term)
        if holds or " is " in clause:
            return clause if holds else " is not ".join(clause.rsplit(" is ", 1))
        return f"it is not true that {clause}"

    def _inner_clause(self, term: Expression, holds: bool) -> str:
        clause, inner = self._clause(term, holds), term
        while isinstance(inner, Test) or (isinstance(inner, Logic) and inner.combine is none):
            inner = inner.term if isinstance(inner, Test) else inner.operands[0]
        is_compound = isinstance(inner, Logic) or (isinstance(inner, Comparison) and inner.rest[1:])
        return f"({clause})" if is_compound else clause

    def _compare(self, left: Expression, sign: str, right: Expression) -> str:
        match left, sign, right:
            case Arithmetic(number, ((operator.mod, divisor),)), "==" | "=" | "!=", Number(0):
                multiple = f"a multiple of {self._operand(divisor)}"
                return f"{self._operand(number)} {_SIGNS[sign]} {multiple}"
            case Count(path, word), _, Number(bound) if path[-1] in self.counts:
                noun = self.title(word.word)
                some = f'{_SIGNS[sign].removeprefix("is ")} {bound:,} of the kind "{noun}"'
                if (sign, bound) in ((">=", 1), (">", 0), ("!=", 0)):
                    some = with_a(noun)
                elif (sign, bound) in (("<", 1), ("<=", 0), ("==", 0), ("=", 0)):
                    some = f"no {noun}"
                elif sign in ("==", "="):
                    some = some.replace("is", "exactly", 1)
                return self._fill(self.counts[path[-1]][1], path, some=some)
        first = self._choice(right, left) or self._side(left)
        return f"{first} {_SIGNS[sign]} {self._choice(left, right) or self._side(right)}"

    def _choice(self, holder: Expression, term: Expression) -> str | None:
        """Return `term` in quotes, if it is one of the words that `holder` can hold."""
        match holder, term:
            case Name(path), Name((word,)) | Word(word) if word in self.choices.get(path[-1], ()):
                return f'"{word.replace("-", " ")}"'
        return None

    def _side(self, term: Expression) -> str:
        is_simple = isinstance(term, Arithmetic | functions.Loop)
        return self._words(term) if is_simple else self._operand(term)

    def _arithmetic(self, term: Arithmetic) -> str:
        operands = [term.first, *(operand for _, operand in term.rest)]
        match term:
            case Arithmetic(only, ()):
                return self._words(only)
            case Arithmetic(Number(0), ((operator.sub, number),)):
                return f"minus {self._operand(number)}"
            case Arithmetic(number, ((operator.mod, divisor),)):
                return (
                    f"the remainder of {self._operand(number)} divided by {self._operand(divisor)}"
                )
            case Arithmetic(_, ((function, _), *_)) if function in (min, max):
                which = ("low" if function is min else "high") + ("est" if operands[2:] else "er")
                return f"the {which} of {join_words(map(self._argument, operands))}"
            case Arithmetic(number, ((combine, Number(divisor)),)) if (
                combine is Fraction and divisor in _FRACTIONS
            ):
                return f"{_FRACTIONS[divisor]} of {self._operand(number)}"
            case Arithmetic(number, ((operator.mul, Number(share)), (combine, Number(100)))) if (
                combine is Fraction
            ):
                return f"{share:,}% of {self._operand(number)}"
            case Arithmetic(Number(2), ((operator.mul, number),)) | Arithmetic(
                number, ((operator.mul, Number(2)),)
            ):
                return f"twice {self._operand(number)}"
        rest = (f"{_OPERATORS[combine]} {self._operand(operand)}" for combine, operand in term.rest)
        return " ".join([self._operand(term.first), *rest])

    def _operand(self, term: Expression) -> str:
        """Return the words for a part of a sum, in brackets if it has parts of its own."""
        words = self._words(term)
        return words if isinstance(term, Number | Name | Word | Count) else f"({words})"

    def _argument(self, term: Expression) -> str:
        words = self._words(term)
        is_long = any(f" {word} " in words for word in ("and", "plus", "minus", "if"))
        return f"({words})" if is_long else words

    def _loop(self, loop: functions.Loop) -> str:
        inner, group = self.with_member(loop.member), self.group(loop.group)
        where = f" where {inner._clause(loop.where, True)}" if loop.where else ""
        if loop.number is None and not where:
            return f"the number of {group.removeprefix('the ').removeprefix('all ')}"
        each = f"each {introduce(loop.member)} among {group}{where}"
        if loop.number is None:
            return f"the count of {each}"
        number = inner._words(loop.number)
        return f"the {loop.function}, over {each}, of {number}"

    def _fill(self, pattern: str, path: Path, **words: str) -> str:
        return pattern.format(
            who=self.subject(path[:-1]), whose=self.possessive(path[:-1]), **words
        )
