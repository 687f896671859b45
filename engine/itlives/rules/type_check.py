"""Checking effects before they play, and calculating their worst-case cost."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, Self

from itlives.rules import placeholders, work
from itlives.rules.formula import ParsedFormula
from itlives.rules.functions import Tally, find_group
from itlives.rules.names import KEYWORDS, NUMBER, Group, Kind, Names, Path
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import join_words, quoted

_MEMBERS_PER_STEP = 10
"""Only listing the members of a group is much quicker than testing each of them."""


def change_of(attribute: str) -> str:
    """Return the name of the occasion that happens when an Attribute changes."""
    return f"change-of-{attribute}"


def two_meanings(name: str, *at: str) -> Refusal:
    """Return the refusal for a new name that formulas already use for something else."""
    reason = f"{quoted(name)} would have two meanings in a formula. Choose another name."
    return Refusal("name-taken", reason, *at)


@dataclass(slots=True)
class EffectCost:
    """The worst-case cost of some effects, counted as if they took every branch."""

    steps: int = 0
    dice: int = 0
    """How many of the effects cast dice."""
    triggers: Counter[str] = field(default_factory=Counter)
    """How many times the effects cause each occasion."""
    units: int = 0
    """The work, in the units of `work.py`."""

    def without(self, part: "EffectCost") -> "EffectCost":
        """Return this cost minus a part of it."""
        steps, dice = self.steps - part.steps, self.dice - part.dice
        return EffectCost(steps, dice, self.triggers - part.triggers, self.units - part.units)


class Checkable(Protocol):
    def check(self, checker: Any) -> None: ...


@dataclass
class TypeChecker:
    """Checks the parts of a rule, and adds up their worst-case cost.

    A method raises a `Refusal` if its part could not play. The `at` arguments are the keys that
    lead to that part, so that the refusal can give the right line.
    """

    names: Names
    """The names that are visible at this point of the rule."""
    cost: EffectCost = field(default_factory=EffectCost)
    times: int = 1
    """The most times that this point can be reached, because of the loops around it."""

    def inner(self, times: int = 1) -> Self:
        """Return a checker for a branch, or for a loop body that runs up to `times` times.

        It adds to the same cost, but the names that it declares are not visible outside it.
        """
        return replace(self, times=self.times * times)

    def spend(self, steps: int, units: int = 0) -> None:
        """Add steps and units of work to the cost."""
        work.spend(work.CHECKED_PART)
        self.cost.steps += steps * self.times
        self.cost.units += units * self.times

    def cast(self) -> None:
        """Record that the effect may cast dice."""
        self.cost.dice += 1
        self.cost.units += work.USUAL_EVENT * self.times

    def trigger(self, occasion: str, times: int = 1) -> None:
        """Record that the effect may cause an occasion."""
        self.cost.triggers[occasion] += times * self.times

    def effects(self, effects: Iterable[Checkable], at: str) -> None:
        """Check a list of effects."""
        inner = self.inner()
        for index, effect in enumerate(effects):
            with within(at, index):
                inner.spend(1, work.USUAL_EVENT)
                effect.check(inner)

    def formula(self, formula: ParsedFormula | None, kind: Kind, *at: str | int) -> None:
        """Check that a formula uses only visible names, and that its result is of this `kind`."""
        if formula is not None:
            with within(*at):
                formula.check(self.names, kind)
            work.spend(work.MEMBER * formula.size)
            self._charge_for_formula(formula, formula.units)

    def any_formula(self, formula: ParsedFormula, *at: str | int) -> Kind:
        """Check a formula that may be of any kind, and return its kind."""
        with within(*at):
            kind = formula.tree.kind(self.names)
        self.formula(formula, kind, *at)
        return kind

    def sentence(self, text: str | None, *at: str | int) -> None:
        """Check the `{name}` placeholders in a text."""
        for path in placeholders.paths(text or ""):
            self.reference(path, (), *at)
        self.cost.units += placeholders.most_work(text or "")

    def reference(self, path: Path, kinds: tuple[Kind, ...], *at: str | int) -> None:
        """Check that a name exists and is of one of these `kinds`. No kinds means any kind."""
        actual, name = self.names.kind_of(path), quoted(".".join(path))

        def allowed_names(names: Names) -> list[str]:
            return [other for other, kind in names.kinds.items() if not kinds or kind in kinds]

        if actual is None:
            fix = self.names.suggest(path, allowed_names)
            if kinds and kinds[0].source and not allowed_names(self.names):
                fix = kinds[0].source
            unknown = self.names.unknown_part(path)
            raise Refusal("bad-value", f"{name} means nothing here. {fix}", *at, unknown=unknown)
        if kinds and actual not in kinds:
            wanted = join_words((kind.noun for kind in kinds), "or")
            raise Refusal("bad-value", f"{name} is {actual.noun}. Name {wanted} here.", *at)
        self._charge_for_names([path])
        self.spend(1)

    def amounts(self, amounts: Mapping[Path, ParsedFormula], at: str) -> None:
        """Check a mapping from Attributes to formulas, and record that those Attributes change."""
        for path, formula in amounts.items():
            name = ".".join(path)
            self.formula(formula, self.attribute(path, at == "set", at, name), at, name)
        self.cost.units += work.USUAL_EVENT * max(0, len(amounts) - 1) * self.times

    def attribute(self, path: Path, any_kind: bool, *at: str) -> Kind:
        """Check that effects can change an Attribute, record that it changes, and return its kind.

        It must be a number, unless `any_kind` is true.
        """
        name, kind = quoted(".".join(path)), self.names.kind_of(path)
        if path[-1] not in self.names.after_last_dot(path).settable:
            fix = self.names.suggest(path, lambda names: names.settable)
            cause = "is not an Attribute"
            if path[0] in self.names.hidden and path[0] not in self.names.kinds:
                cause = "can't be changed here"
            if kind:
                cause = "is calculated from other values, and can't be changed directly"
            unknown = self.names.unknown_part(path)
            raise Refusal("unknown-key", f"{name} {cause}. {fix}", *at, unknown=unknown)
        if kind and kind != NUMBER and not any_kind:
            raise Refusal("bad-value", f'{name} is {kind.noun}. Change it with "set".', *at)
        self.trigger(change_of(path[-1]))
        return kind or NUMBER

    def group(self, path: Path, at: str) -> Group:
        """Return the group that `path` names, or raise a `Refusal`."""
        group = self.names.group_of(path)
        if group is None:
            fix = self.names.suggest(path, lambda names: names.groups)
            raise Refusal("bad-value", f"{quoted('.'.join(path))} is not a group. {fix}", at)
        return group

    def declare(self, name: str, kind: Kind, *at: str) -> None:
        """Make a new name visible to the effects that follow."""
        is_taken = name in self.names.kinds or name in self.names.counts or name in KEYWORDS
        if is_taken and name not in self.names.yielding:
            raise two_meanings(name, *at)
        self.names = self.names.adding({name: kind})

    def note_range(self, name: str, low: int, high: int) -> None:
        """Record the range of a name that was just declared, if this checker has a use for it."""

    def _charge_for_formula(self, formula: ParsedFormula | Tally, units: int) -> None:
        self._charge_for_names(formula.paths)
        self.spend(formula.size, units)
        steps = self.names.steps
        for count in formula.counts:  # A call such as `total(speed)` reads many values.
            self._charge_for_lookups(steps.get(count.path[-1], 0) * steps.get(count.word.word, 0))
        for loop in formula.loops:
            size = find_group(loop.group, self.names).size
            self._charge_for_lookups(size // _MEMBERS_PER_STEP)
            if loop.where or loop.number:
                body = self.inner(size)
                body.names = loop.inner_names(self.names)
                body._charge_for_formula(loop.body, work.EFFECT + work.MEMBER * loop.body.size)

    def _charge_for_names(self, paths: Collection[Path]) -> None:
        self._charge_for_lookups(sum(self.names.steps.get(path[-1], 0) for path in paths))

    def _charge_for_lookups(self, steps: int) -> None:
        self.spend(steps, work.MEMBER * steps)
