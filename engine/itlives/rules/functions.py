"""The expressions that only the extended language has: functions, loops and tests on groups."""

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from itlives.rules import expressions, work
from itlives.rules.expressions import Evaluator, Expression, bad_formula, expect, rounded_down
from itlives.rules.names import KEYWORDS, NUMBER, OVER_ALL, TRUTH, Absent, Group, Kind, Names, Path
from itlives.rules.words import quoted, suggest

OF_ONE_NUMBER: dict[str, Callable[[Any], int]] = {
    "abs": lambda number: math.floor(abs(number)),
    "floor": math.floor,
    "ceil": math.ceil,
    "whole": math.trunc,
}
OVER_A_GROUP: dict[str, Callable[[Iterable[Any]], int]] = {**OVER_ALL, "count": sum}


def find_group(path: Path, names: Names) -> Group:
    if group := names.group_of(path):
        return group
    fix = names.suggest(path, lambda visible: visible.groups)
    raise bad_formula(f"{quoted('.'.join(path))} is not a group. {fix}")


@dataclass(eq=False)
class Call:
    """A call such as `abs(standing)`. Its result is a whole number."""

    function: str
    argument: Expression

    def kind(self, names: Names) -> Kind:
        return expect(NUMBER, self.argument, names)

    @cached_property
    def value(self) -> Evaluator:
        function, argument = OF_ONE_NUMBER[self.function], self.argument.value
        return lambda scope: function(argument(scope))


@dataclass(eq=False)
class Bytes:
    """`bytes(message)`: the size of a text or a login in a note. A missing one has the size 0."""

    argument: Expression

    def kind(self, names: Names) -> Kind:
        if (kind := self.argument.kind(names)) in (NUMBER, TRUTH):
            raise bad_formula(f"bytes measures a text or a login, and not {kind.noun}.")
        return NUMBER

    @cached_property
    def value(self) -> Evaluator:
        argument = self.argument.value

        def evaluate(scope: Any) -> int:
            try:
                in_quotes = json.dumps(str(argument(scope)), ensure_ascii=False)
            except Absent:
                return 0
            return len(in_quotes.encode(errors="replace")) - 2

        return evaluate


@dataclass(eq=False)
class Conditional:
    """`if(condition, a, b)`. Only the chosen number is evaluated, and it is rounded down."""

    condition: Expression
    then: Expression
    otherwise: Expression

    def kind(self, names: Names) -> Kind:
        expect(TRUTH, self.condition, names)
        expect(NUMBER, self.then, names)
        return expect(NUMBER, self.otherwise, names)

    @cached_property
    def value(self) -> Evaluator:
        holds = self.condition.value
        then, otherwise = rounded_down(self.then), rounded_down(self.otherwise)
        return lambda scope: (then if holds(scope) else otherwise)(scope)


@dataclass(eq=False)
class Loop:
    """`count(hand)`, `count(card in hand where ...)` or `total(card.rank for card in hand)`.

    A member that lacks the number is left out. The result for no members is 0.
    """

    function: str
    member: str
    """The name of each member in turn. It is empty in `count(hand)`."""
    group: Path
    where: Expression | None
    number: Expression | None
    body: "Tally"
    """What is evaluated for each member."""

    def inner_names(self, names: Names) -> Names:
        if (self.member in names.kinds and self.member not in names.yielding) or (
            self.member in KEYWORDS
        ):
            raise bad_formula(f"{quoted(self.member)} means something else. Choose another name.")
        return names.adding({self.member: find_group(self.group, names).kind})

    def kind(self, names: Names) -> Kind:
        inner = self.inner_names(names)
        for kind, expression in ((TRUTH, self.where), (NUMBER, self.number)):
            if expression:
                expect(kind, expression, inner)
        return NUMBER

    @cached_property
    def value(self) -> Evaluator:
        combine, name, group = OVER_A_GROUP[self.function], self.member, self.group
        if not (self.where or self.number):
            return lambda scope: len(_members(scope, group))
        holds = self.where and self.where.value
        number = rounded_down(self.number or expressions.Number(1))
        units = work.EFFECT + work.MEMBER * self.body.size

        def evaluate(scope: Any) -> int:
            outer, numbers = scope.roles, []
            for member in _members(scope, group):
                work.spend(units)
                scope.roles = {**outer, name: member}
                try:
                    if not holds or holds(scope):
                        numbers.append(number(scope))
                except (Absent, ZeroDivisionError):
                    continue
            scope.roles = outer
            return combine(numbers or [0])

        return evaluate


@dataclass(eq=False)
class Membership:
    """`card in hand`."""

    member: Expression
    group: Path

    def kind(self, names: Names) -> Kind:
        expect(find_group(self.group, names).kind, self.member, names)
        return TRUTH

    @cached_property
    def value(self) -> Evaluator:
        member, group = self.member.value, self.group
        return lambda scope: member(scope) in _members(scope, group)


@dataclass(eq=False)
class Tagged:
    """`card is trump`: whether something is of that template, or has that tag."""

    path: Path
    tag: str

    def kind(self, names: Names) -> Kind:
        kind = expressions.Name(self.path).kind(names)
        if kind not in names.tags:
            raise bad_formula(f'"is" tests a template or a tag. Compare {kind.noun} with ==.')
        if self.tag not in (tags := names.tags[kind].words):
            fix = suggest(self.tag, tags)
            raise bad_formula(f"{quoted(self.tag)} is not {names.tags[kind].noun}. {fix}")
        return TRUTH

    @cached_property
    def value(self) -> Evaluator:
        path, tag = self.path, self.tag
        return lambda scope: tag in scope.tags(path)  # type: ignore[attr-defined]


@dataclass(slots=True)
class Tally:
    """What a formula, or the body of a loop in it, is made of. The checker prices it from this."""

    paths: list[Path]
    counts: list[expressions.Count]
    loops: list[Loop]
    """The outermost loops. A test such as `card in hand` counts as one."""
    size: int = 0


def _members(scope: Any, group: Path) -> Any:
    return scope.members(group, "", None)
