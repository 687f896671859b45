"""The verbs that every game's rulebook can use. A game may add verbs of its own.

To add a verb, copy `Gain`. Subclass `Effect` with a field that is named after the verb, implement
`check`, `play` and `describe`, and list the class in a table of verbs. `games/editions.py` gives
each game its table in each edition. A released edition must never gain or lose a verb.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from itlives.rules import limits, work
from itlives.rules.effects import Effect, EffectContext, Effects, Line, describe, play
from itlives.rules.fields import OneWord, Text
from itlives.rules.formula import Formula, ParsedFormula, Reference
from itlives.rules.glossary import Glossary, introduce, variable
from itlives.rules.names import NUMBER, TRUTH, Absent, Kind, Path
from itlives.rules.placeholders import fill, most_work
from itlives.rules.type_check import TypeChecker
from itlives.rules.words import join_words

Amounts = dict[Reference, Formula]
"""The value of a verb such as `gain`: a formula for each Attribute."""


def _add_amounts(
    amounts: Mapping[Path, ParsedFormula], sign: int, context: EffectContext, kind: str = "changed"
) -> None:
    """Add or subtract each amount, and skip the absent Attributes. `kind` is that of the events."""
    work.spend(work.EFFECT * len(amounts))
    for path, formula in amounts.items():
        try:
            context.add(path, sign * formula.number(context), kind)
        except Absent:
            continue


def _describe_branches(glossary: Glossary, branches: Mapping[str, Sequence[Effect]]) -> list[Line]:
    """Describe each branch that has effects, under its heading."""
    return [
        Line(heading, describe(effects, glossary))
        for heading, effects in branches.items()
        if effects
    ]


class Gain(Effect):
    """Adds to Attributes: `gain: {gold: 5}`."""

    gain: Amounts

    def check(self, checker: TypeChecker) -> None:
        checker.amounts(self.gain, "gain")

    def play(self, context: EffectContext) -> None:
        _add_amounts(self.gain, +1, context)

    def describe(self, glossary: Glossary) -> Line:
        return Line(glossary.change(self.gain, "gains", "rise"))


class Lose(Effect):
    """Subtracts from Attributes: `lose: {target.gold: 5}`."""

    lose: Amounts

    def check(self, checker: TypeChecker) -> None:
        checker.amounts(self.lose, "lose")

    def play(self, context: EffectContext) -> None:
        _add_amounts(self.lose, -1, context)

    def describe(self, glossary: Glossary) -> Line:
        return Line(glossary.change(self.lose, "loses", "fall"))


class Pay(Effect):
    """Subtracts like `lose`, but the log shows it as a cost: `pay: {turns: 1}`.

    Unlike a Move's `cost`, it never refuses. A player who has too little pays what they have.
    """

    pay: Amounts

    def check(self, checker: TypeChecker) -> None:
        checker.amounts(self.pay, "pay")

    def play(self, context: EffectContext) -> None:
        _add_amounts(self.pay, -1, context, "paid")

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.change(self.pay, 'pays', 'fall')}, as far as they can")


class Set(Effect):
    """Gives Attributes new values: `set: {torches: 0}`."""

    set: Amounts

    def check(self, checker: TypeChecker) -> None:
        checker.amounts(self.set, "set")

    def play(self, context: EffectContext) -> None:
        work.spend(work.EFFECT * len(self.set))
        for path, formula in self.set.items():
            with suppress(Absent):
                context.change(path, formula.value(context) or 0)

    def describe(self, glossary: Glossary) -> Line:
        return Line(
            join_words(glossary.assignment(path, formula) for path, formula in self.set.items())
        )


class Let(Effect):
    """Stores numbers under new names: `let: {prize: gold / 2}`.

    The formula is evaluated once, so later changes to `gold` do not change `prize`.
    """

    let: dict[OneWord, Formula]

    def check(self, checker: TypeChecker) -> None:
        for name, formula in self.let.items():
            checker.formula(formula, NUMBER, "let", name)
            checker.spend(0, work.EFFECT)
            checker.declare(name, NUMBER, "let", name)

    def play(self, context: EffectContext) -> None:
        for name, formula in self.let.items():
            work.spend(work.EFFECT + len(context.roles) // 10)
            context.roles = {**context.roles, name: formula.number(context)}

    def describe(self, glossary: Glossary) -> Line:
        clauses = []
        for name, words in self.variables().items():
            clauses.append(f"let {words} be {glossary.value(self.let[name])}")
            glossary = glossary.naming({name: words})
        return Line("; ".join(clauses))

    def variables(self) -> Mapping[str, str]:
        return {name: variable(name) for name in self.let}


class Cast(Effect):
    """Casts a die and stores its value under a new name: `{cast: 6, as: luck}`."""

    cast: Formula
    as_: OneWord

    def check(self, checker: TypeChecker) -> None:
        checker.cast()
        checker.formula(self.cast, NUMBER, "cast")
        checker.declare(self.as_, NUMBER, "as")
        checker.note_range(self.as_, 1, self.cast.constant or limits.SIDES)

    def play(self, context: EffectContext) -> None:
        sides = max(1, min(self.cast.number(context), limits.SIDES))
        context.roles = {**context.roles, self.as_: context.cast(sides, self.as_)}

    def describe(self, glossary: Glossary) -> Line:
        sides = glossary.value(self.cast)
        size = f"of {sides} sides" if self.cast.constant else f"with as many sides as {sides}"
        return Line(f"a die {size} is cast, and its value is called {variable(self.as_)}")

    def variables(self) -> Mapping[str, str]:
        return {self.as_: variable(self.as_)}


class If(Effect):
    """Plays `then` if a condition holds, and `else` if it does not."""

    if_: Formula
    then: Effects
    else_: Effects = ()

    def check(self, checker: TypeChecker) -> None:
        checker.formula(self.if_, TRUTH, "if")
        checker.effects(self.then, "then")
        checker.effects(self.else_, "else")

    def play(self, context: EffectContext) -> None:
        if branch := self.then if self.if_.holds(context) else self.else_:
            play(branch, context)

    def describe(self, glossary: Glossary) -> Line:
        if not self.else_:
            return Line(f"if {glossary.holds(self.if_)}:", describe(self.then, glossary))
        branches = {"then:": self.then, "otherwise:": self.else_}
        return Line(f"if {glossary.holds(self.if_)}", _describe_branches(glossary, branches))


class Roll(Effect):
    """Makes a Roll, and then plays either `passed` or `failed`."""

    roll: Formula
    passed: Effects = ()
    failed: Effects = ()

    def check(self, checker: TypeChecker) -> None:
        checker.cast()
        checker.formula(self.roll, NUMBER, "roll")
        checker.effects(self.passed, "passed")
        checker.effects(self.failed, "failed")

    def play(self, context: EffectContext) -> None:
        play(self.passed if context.roll(self.roll) else self.failed, context)

    def describe(self, glossary: Glossary) -> Line:
        branches = {"if it passes:": self.passed, "if it fails:": self.failed}
        return Line(
            f"make a Roll on {glossary.value(self.roll)}", _describe_branches(glossary, branches)
        )


class _GroupEffect(Effect):
    """The keys that `each` and `pick` share: a group, a filter, and the effects for a member."""

    in_: Reference
    where: Formula | None = None
    do: Effects

    def _check_group(self, checker: TypeChecker, verb: str, name: str, repeats: bool) -> None:
        """Check those keys. `name` is the member's variable, and `repeats` is true for a loop."""
        group, inner = checker.group(self.in_, "in"), checker.inner()
        inner.declare(name, group.kind, verb)
        inner.spend(group.size, work.MEMBER * group.size)
        inner.inner(group.size).formula(self.where, TRUTH, "where")
        inner.inner(group.size if repeats else 1).effects(self.do, "do")

    def _describe_member(self, name: str, glossary: Glossary) -> str:
        where = f" where {glossary.holds(self.where)}" if self.where else ""
        return f"{introduce(name)} among {glossary.group(self.in_)}{where}"


class Each(_GroupEffect):
    """Plays `do` for every member of a group: `{each: rival, in: players, do: ...}`."""

    each: OneWord

    def check(self, checker: TypeChecker) -> None:
        self._check_group(checker, "each", self.each, repeats=True)

    def play(self, context: EffectContext) -> None:
        for member in context.members(self.in_, self.each, self.where):
            play(self.do, context, {self.each: member})

    def describe(self, glossary: Glossary) -> Line:
        inner = glossary.with_member(self.each)
        return Line(
            f"for each {self._describe_member(self.each, inner)}:", describe(self.do, inner)
        )


class Pick(_GroupEffect):
    """Plays `do` for one member of a group, chosen by a die, or `else` if there is none."""

    pick: OneWord
    else_: Effects = ()

    def check(self, checker: TypeChecker) -> None:
        checker.cast()
        self._check_group(checker, "pick", self.pick, repeats=False)
        checker.effects(self.else_, "else")

    def play(self, context: EffectContext) -> None:
        if members := context.members(self.in_, self.pick, self.where):
            play(self.do, context, {self.pick: context.pick(members, self.pick)})
        else:
            play(self.else_, context)

    def describe(self, glossary: Glossary) -> Line:
        glossary = glossary.with_member(self.pick)
        lines = describe(self.do, glossary)
        if self.else_:
            lines = _describe_branches(
                glossary, {"then:": self.do, "if there is none:": self.else_}
            )
        return Line(f"a die picks one {self._describe_member(self.pick, glossary)}:", lines)


class Tell(Effect):
    """Adds a phrase to the log: `tell: found a coin`. It may have `{name}` placeholders."""

    tell: Text

    def check(self, checker: TypeChecker) -> None:
        checker.sentence(self.tell, "tell")
        checker.spend(len(self.tell) // 10, most_work(self.tell))  # The log stores every copy.

    def play(self, context: EffectContext) -> None:
        context.tell(fill(self.tell, context))

    def describe(self, glossary: Glossary) -> Line:
        return self._describe_telling(glossary.subject(()), glossary)

    def _describe_telling(self, subject: str, glossary: Glossary) -> Line:
        return Line(f'the log says "{subject} {glossary.sentence(self.tell)}"')


class BaseHit(Effect):
    """The base class for a game's `hit` verb: `hit: {target: 3}`.

    The game implements `check` and `describe`, and gives its effect context a `hit` method.
    """

    hit: dict[Reference, Formula]

    def check_targets(self, checker: TypeChecker, *kinds: Kind) -> None:
        """Check that each target is of one of these `kinds`, and that each amount is a number."""
        for path, formula in self.hit.items():
            checker.reference(path, kinds, "hit", ".".join(path))
            checker.formula(formula, NUMBER, "hit", ".".join(path))

    def play(self, context: Any) -> None:
        for path, formula in self.hit.items():
            context.hit(path, formula.number(context))


VERBS: dict[str, type[Effect]] = {
    "gain": Gain,
    "lose": Lose,
    "pay": Pay,
    "set": Set,
    "let": Let,
    "cast": Cast,
    "if": If,
    "roll": Roll,
    "each": Each,
    "pick": Pick,
    "tell": Tell,
}
"""The shared verbs. Edition 1 uses this table, so put a new verb in a later edition's."""
