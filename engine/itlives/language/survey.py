"""Checking effects before they ever play, and finding the most that they could do."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, Self

from itlives.language import blanks, work
from itlives.language.formula import Parsed
from itlives.language.names import KEYWORDS, NUMBER, Group, Kind, Names, Path
from itlives.language.refusal import Refusal, within
from itlives.language.words import quoted, series


def change_of(attribute: str) -> str:
    """The occasion on which an Attribute changes."""
    return f"change-of-{attribute}"


def two_meanings(name: str, *at: str) -> Refusal:
    reason = f"{quoted(name)} would have two meanings in a formula. Choose another name."
    return Refusal("name-taken", reason, *at)


@dataclass(slots=True)
class Reach:
    """The most that some effects could do, were they to take every branch."""

    steps: int = 0
    dice: int = 0
    """How many of them cast dice."""
    sets_off: Counter[str] = field(default_factory=Counter)
    """How many times they bring about each occasion."""
    units: int = 0
    """Of work, as the check counts it."""

    def without(self, some: "Reach") -> "Reach":
        steps, dice = self.steps - some.steps, self.dice - some.dice
        return Reach(steps, dice, self.sets_off - some.sets_off, self.units - some.units)


class Surveyed(Protocol):
    def survey(self, survey: Any) -> None: ...


@dataclass
class Survey:
    """Each method refuses what would not play, `at` its place, and adds the rest to `reach`."""

    names: Names
    reach: Reach = field(default_factory=Reach)
    times: int = 1

    def inner(self, times: int = 1) -> Self:
        """For a branch or a loop, whose new names end with it."""
        return replace(self, times=self.times * times)

    def spend(self, steps: int, units: int = 0) -> None:
        work.spend(work.CHECKED_PART)
        self.reach.steps += steps * self.times
        self.reach.units += units * self.times

    def cast(self) -> None:
        self.reach.dice += 1
        self.reach.units += work.USUAL_EVENT * self.times

    def set_off(self, occasion: str, times: int = 1) -> None:
        self.reach.sets_off[occasion] += times * self.times

    def effects(self, effects: Iterable[Surveyed], at: str) -> None:
        inner = self.inner()
        for place, effect in enumerate(effects):
            with within(at, place):
                inner.spend(1, work.USUAL_EVENT)
                effect.survey(inner)

    def formula(self, formula: Parsed | None, kind: Kind, *at: str | int) -> None:
        if formula is not None:
            with within(*at):
                formula.check(self.names, kind)
            self._look_at(formula.paths)
            work.spend(work.MEMBER * formula.size)
            self.spend(formula.size, formula.units)
            steps = self.names.steps
            for count in formula.counts:  # Such as `total(speed)`, which looks at many figures.
                self._look(steps.get(count.path[-1], 0) * steps.get(count.word.word, 0))

    def sentence(self, text: str | None, *at: str | int) -> None:
        for path in blanks.paths(text or ""):
            self.reference(path, (), *at)
        self.reach.units += blanks.most_work(text or "")

    def reference(self, path: Path, kinds: tuple[Kind, ...], *at: str | int) -> None:
        """A name that must be of one of the `kinds`, if any are given."""
        found, name = self.names.kind_of(path), quoted(".".join(path))

        def fitting(names: Names) -> list[str]:
            return [each for each, kind in names.kinds.items() if not kinds or kind in kinds]

        if found is None:
            fix = self.names.advice(path, fitting)
            if kinds and kinds[0].source and not fitting(self.names):
                fix = kinds[0].source
            raise Refusal("bad-value", f"{name} means nothing here. {fix}", *at)
        if kinds and found not in kinds:
            wanted = series((kind.noun for kind in kinds), "or")
            raise Refusal("bad-value", f"{name} is {found.noun}. Name {wanted} here.", *at)
        self._look_at([path])
        self.spend(1)

    def amounts(self, amounts: Mapping[Path, Parsed], at: str) -> None:
        """Attributes that change, each by or to a formula."""
        for path, formula in amounts.items():
            name = ".".join(path)
            if path[-1] not in self.names.beside(path).settable:
                fix = self.names.advice(path, lambda names: names.settable)
                cause = "is not an Attribute"
                if path[0] in self.names.hidden and path[0] not in self.names.kinds:
                    cause = "can't be changed here"
                if self.names.kind_of(path):
                    cause = "follows from other things, and can't be changed by itself"
                raise Refusal("unknown-key", f"{quoted(name)} {cause}. {fix}", at, name)
            self.formula(formula, NUMBER, at, name)
            self.set_off(change_of(path[-1]))
        self.reach.units += work.USUAL_EVENT * max(0, len(amounts) - 1) * self.times

    def group(self, path: Path, at: str) -> Group:
        groups = self.names.beside(path).groups
        if path[-1] not in groups:
            fix = self.names.advice(path, lambda names: names.groups)
            raise Refusal("bad-value", f"{quoted('.'.join(path))} is not a group. {fix}", at)
        return groups[path[-1]]

    def declare(self, name: str, kind: Kind, *at: str) -> None:
        if name in self.names.kinds or name in self.names.counts or name in KEYWORDS:
            raise two_meanings(name, *at)
        self.names = self.names.adding({name: kind})

    def _look_at(self, paths: Iterable[Path]) -> None:
        self._look(sum(self.names.steps.get(path[-1], 0) for path in paths))

    def _look(self, steps: int) -> None:
        self.spend(steps, work.MEMBER * steps)
