"""The effects that every Subgame's rulebook can use. A Subgame adds verbs of its own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from itlives.language import limits, work
from itlives.language.blanks import fill, most_work
from itlives.language.effects import Effect, Effects, Glossary, Line, Stage, describe, play
from itlives.language.fields import OneWord, Text
from itlives.language.formula import Formula, Parsed, Reference
from itlives.language.names import NUMBER, TRUTH, Absent, Kind, Path
from itlives.language.survey import Survey
from itlives.language.words import series

Amounts = dict[Reference, Formula]


def _add(amounts: Mapping[Path, Parsed], sign: int, stage: Stage, kind: str = "changed") -> None:
    work.spend(work.EFFECT * len(amounts))
    for path, formula in amounts.items():
        try:
            stage.add(path, sign * formula.number(stage), kind)
        except Absent:
            continue


def _describe_amounts(amounts: Mapping[Path, Parsed], verb: str, glossary: Glossary) -> Line:
    return Line(
        series(
            f"{glossary.holder(path)} {verb} {glossary.amount(path, formula)}"
            for path, formula in amounts.items()
        )
    )


def _branches(glossary: Glossary, branches: Mapping[str, Sequence[Effect]]) -> list[Line]:
    return [Line(text, describe(steps, glossary)) for text, steps in branches.items() if steps]


class Gain(Effect):
    gain: Amounts

    def survey(self, survey: Survey) -> None:
        survey.amounts(self.gain, "gain")

    def play(self, stage: Stage) -> None:
        _add(self.gain, +1, stage)

    def describe(self, glossary: Glossary) -> Line:
        return _describe_amounts(self.gain, "gains", glossary)


class Lose(Effect):
    lose: Amounts

    def survey(self, survey: Survey) -> None:
        survey.amounts(self.lose, "lose")

    def play(self, stage: Stage) -> None:
        _add(self.lose, -1, stage)

    def describe(self, glossary: Glossary) -> Line:
        return _describe_amounts(self.lose, "loses", glossary)


class Pay(Effect):
    """A loss that is told as a cost. Unlike a Move's own cost, it takes what there is."""

    pay: Amounts

    def survey(self, survey: Survey) -> None:
        survey.amounts(self.pay, "pay")

    def play(self, stage: Stage) -> None:
        _add(self.pay, -1, stage, "paid")

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{_describe_amounts(self.pay, 'pays', glossary).text}, as far as they can")


class Set(Effect):
    set: Amounts

    def survey(self, survey: Survey) -> None:
        survey.amounts(self.set, "set")

    def play(self, stage: Stage) -> None:
        work.spend(work.EFFECT * len(self.set))
        for path, formula in self.set.items():
            with suppress(Absent):
                stage.change(path, formula.number(stage))

    def describe(self, glossary: Glossary) -> Line:
        return Line(
            series(
                f"set {glossary.held(path)} to `{formula}`" for path, formula in self.set.items()
            )
        )


class Let(Effect):
    """Names a number, which keeps its value while later effects change what it came from."""

    let: dict[OneWord, Formula]

    def survey(self, survey: Survey) -> None:
        for name, formula in self.let.items():
            survey.formula(formula, NUMBER, "let", name)
            survey.spend(0, work.EFFECT)
            survey.declare(name, NUMBER, "let", name)

    def play(self, stage: Stage) -> None:
        for name, formula in self.let.items():
            work.spend(work.EFFECT + len(stage.roles) // 10)
            stage.roles = {**stage.roles, name: formula.number(stage)}

    def describe(self, glossary: Glossary) -> Line:
        return Line(series(f"let `{name}` be `{formula}`" for name, formula in self.let.items()))


class Cast(Effect):
    cast: Formula
    as_: OneWord

    def survey(self, survey: Survey) -> None:
        survey.cast()
        survey.formula(self.cast, NUMBER, "cast")
        survey.declare(self.as_, NUMBER, "as")

    def play(self, stage: Stage) -> None:
        sides = max(1, min(self.cast.number(stage), limits.SIDES))
        stage.roles = {**stage.roles, self.as_: stage.cast(sides, self.as_)}

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"cast a die of `{self.cast}` sides, and call its value `{self.as_}`")


class If(Effect):
    if_: Formula
    then: Effects
    else_: Effects = ()

    def survey(self, survey: Survey) -> None:
        survey.formula(self.if_, TRUTH, "if")
        survey.effects(self.then, "then")
        survey.effects(self.else_, "else")

    def play(self, stage: Stage) -> None:
        if branch := self.then if self.if_.holds(stage) else self.else_:
            play(branch, stage)

    def describe(self, glossary: Glossary) -> Line:
        if not self.else_:
            return Line(f"if `{self.if_}`:", describe(self.then, glossary))
        branches = {"then:": self.then, "otherwise:": self.else_}
        return Line(f"if `{self.if_}`", _branches(glossary, branches))


class Roll(Effect):
    roll: Formula
    passed: Effects = ()
    failed: Effects = ()

    def survey(self, survey: Survey) -> None:
        survey.cast()
        survey.formula(self.roll, NUMBER, "roll")
        survey.effects(self.passed, "passed")
        survey.effects(self.failed, "failed")

    def play(self, stage: Stage) -> None:
        play(self.passed if stage.roll(self.roll) else self.failed, stage)

    def describe(self, glossary: Glossary) -> Line:
        branches = {"if it passes:": self.passed, "if it fails:": self.failed}
        return Line(f"make a Roll on `{self.roll}`", _branches(glossary, branches))


class _Among(Effect):
    in_: Reference
    where: Formula | None = None
    do: Effects

    def _survey(self, survey: Survey, verb: str, name: str, repeats: bool) -> None:
        group, inner = survey.group(self.in_, "in"), survey.inner()
        inner.declare(name, group.kind, verb)
        inner.spend(group.size, work.MEMBER * group.size)
        inner.inner(group.size).formula(self.where, TRUTH, "where")
        inner.inner(group.size if repeats else 1).effects(self.do, "do")

    def _which(self, name: str, glossary: Glossary) -> str:
        where = f" for which `{self.where}`" if self.where else ""
        return f"`{name}` among {glossary.group(self.in_)}{where}"


class Each(_Among):
    each: OneWord

    def survey(self, survey: Survey) -> None:
        self._survey(survey, "each", self.each, repeats=True)

    def play(self, stage: Stage) -> None:
        for member in stage.members(self.in_, self.each, self.where):
            play(self.do, stage, {self.each: member})

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"for each {self._which(self.each, glossary)}:", describe(self.do, glossary))


class Pick(_Among):
    pick: OneWord
    else_: Effects = ()

    def survey(self, survey: Survey) -> None:
        survey.cast()
        self._survey(survey, "pick", self.pick, repeats=False)
        survey.effects(self.else_, "else")

    def play(self, stage: Stage) -> None:
        if members := stage.members(self.in_, self.pick, self.where):
            play(self.do, stage, {self.pick: stage.pick(members, self.pick)})
        else:
            play(self.else_, stage)

    def describe(self, glossary: Glossary) -> Line:
        steps = describe(self.do, glossary)
        if self.else_:
            steps = _branches(glossary, {"then:": self.do, "if there is none:": self.else_})
        return Line(f"a die picks one {self._which(self.pick, glossary)}:", steps)


class Tell(Effect):
    tell: Text

    def survey(self, survey: Survey) -> None:
        survey.sentence(self.tell, "tell")
        survey.spend(len(self.tell) // 10, most_work(self.tell))  # The log keeps every telling.

    def play(self, stage: Stage) -> None:
        stage.tell(fill(self.tell, stage))

    def describe(self, glossary: Glossary) -> Line:
        return Line(f'the history tells that {glossary.subject(())} "{self.tell}"')


class Hitting(Effect):
    """The verb `hit`, for a game to give its own targets and words. Its stage deals the blow."""

    hit: dict[Reference, Formula]

    def survey_targets(self, survey: Survey, *kinds: Kind) -> None:
        for path, formula in self.hit.items():
            survey.reference(path, kinds, "hit", ".".join(path))
            survey.formula(formula, NUMBER, "hit", ".".join(path))

    def play(self, stage: Any) -> None:
        for path, formula in self.hit.items():
            stage.hit(path, formula.number(stage))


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
