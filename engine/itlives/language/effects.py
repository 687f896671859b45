"""The effects that every Subgame's rulebook can use. A Subgame adds verbs of its own."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import PlainValidator, ValidationInfo

from itlives.language.formula import Formula, Parsed, Reference
from itlives.language.model import Model
from itlives.language.names import Path, Scope
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, series


class Stage(Scope, Protocol):
    """A scope that effects can change."""

    def change(self, path: Path, value: int, kind: str = ...) -> None:
        """Set an Attribute, stopping at the edge of its range, and record an event of `kind`."""

    def roll(self, on: Parsed) -> bool:
        """Make a Roll, and say whether it passed."""


class Glossary(Protocol):
    """How a rulebook puts its names into words."""

    def subject(self, path: Path) -> str:
        """Who or what a reference stands for: `the target`."""

    def amount(self, attribute: str, formula: Parsed) -> str:
        """So much of an Attribute: `2 Turns`."""

    def attribute(self, attribute: str) -> str: ...


class Line(NamedTuple):
    """A line of a published rule, and the lines indented under it."""

    text: str
    under: Sequence["Line"] = ()


class Effect(Model):
    """One step of a Move or rule. In YAML it is a mapping whose first key is its verb."""

    @abstractmethod
    def play(self, stage: Any) -> None: ...

    @abstractmethod
    def describe(self, glossary: Glossary) -> Line: ...

    def needs_dice(self, scope: Any, first: bool) -> bool:
        """Whether it may cast a die. Only the `first` effect finds `scope` as it is now."""
        return False


def _effect(written: object, info: ValidationInfo) -> Effect:
    """The verbs come as the validation's context, since each Subgame has its own."""
    verbs: Mapping[str, type[Effect]] = info.context or VERBS
    verb = fold(next(iter(written), "")) if isinstance(written, dict) else ""
    if verb not in verbs:
        raise Refusal("unknown-key", f"An effect starts with its verb. {advice(verb, verbs)}")
    return verbs[verb].read(written, verbs)


Effects = tuple[Annotated[Effect, PlainValidator(_effect)], ...]


def play(effects: Sequence[Effect], stage: Stage) -> None:
    for effect in effects:
        effect.play(stage)


def need_dice(effects: Sequence[Effect], scope: Scope, first: bool = True) -> bool:
    return any(effect.needs_dice(scope, first and not n) for n, effect in enumerate(effects))


def describe(effects: Sequence[Effect], glossary: Glossary) -> list[Line]:
    return [effect.describe(glossary) for effect in effects]


def _add(amounts: Mapping[Path, Parsed], sign: int, stage: Stage, kind: str = "changed") -> None:
    for path, formula in amounts.items():
        held = stage.look(path)
        assert isinstance(held, int)
        stage.change(path, held + sign * formula.number(stage), kind)


def _describe_amounts(amounts: Mapping[Path, Parsed], verb: str, glossary: Glossary) -> Line:
    return Line(
        series(
            f"{glossary.subject(path[:-1])} {verb} {glossary.amount(path[-1], formula)}"
            for path, formula in amounts.items()
        )
    )


class Gain(Effect):
    gain: dict[Reference, Formula]

    def play(self, stage: Stage) -> None:
        _add(self.gain, +1, stage)

    def describe(self, glossary: Glossary) -> Line:
        return _describe_amounts(self.gain, "gains", glossary)


class Lose(Effect):
    lose: dict[Reference, Formula]

    def play(self, stage: Stage) -> None:
        _add(self.lose, -1, stage)

    def describe(self, glossary: Glossary) -> Line:
        return _describe_amounts(self.lose, "loses", glossary)


class Pay(Effect):
    """A loss that is told as a cost. Unlike a Move's own cost, it takes what there is."""

    pay: dict[Reference, Formula]

    def play(self, stage: Stage) -> None:
        _add(self.pay, -1, stage, "paid")

    def describe(self, glossary: Glossary) -> Line:
        return _describe_amounts(self.pay, "pays up to", glossary)


class Set(Effect):
    set: dict[Reference, Formula]

    def play(self, stage: Stage) -> None:
        for path, formula in self.set.items():
            stage.change(path, formula.number(stage))

    def describe(self, glossary: Glossary) -> Line:
        return Line(
            series(
                f"set {glossary.subject(path[:-1])}'s {glossary.attribute(path[-1])} to `{formula}`"
                for path, formula in self.set.items()
            )
        )


class If(Effect):
    if_: Formula
    then: Effects
    else_: Effects = ()

    def play(self, stage: Stage) -> None:
        play(self.then if self.if_.holds(stage) else self.else_, stage)

    def describe(self, glossary: Glossary) -> Line:
        otherwise = _branches(glossary, {"otherwise:": self.else_})
        return Line(f"if `{self.if_}`:", describe(self.then, glossary) + otherwise)

    def needs_dice(self, scope: Scope, first: bool) -> bool:
        return need_dice(self.then, scope, first) or need_dice(self.else_, scope, first)


class Roll(Effect):
    roll: Formula
    passed: Effects = ()
    failed: Effects = ()

    def play(self, stage: Stage) -> None:
        play(self.passed if stage.roll(self.roll) else self.failed, stage)

    def describe(self, glossary: Glossary) -> Line:
        branches = {"if it passes:": self.passed, "if it fails:": self.failed}
        return Line(f"make a Roll on `{self.roll}`", _branches(glossary, branches))

    def needs_dice(self, scope: Scope, first: bool) -> bool:
        return True


def _branches(glossary: Glossary, branches: Mapping[str, Sequence[Effect]]) -> list[Line]:
    return [Line(text, describe(steps, glossary)) for text, steps in branches.items() if steps]


VERBS: dict[str, type[Effect]] = {
    "gain": Gain,
    "lose": Lose,
    "pay": Pay,
    "set": Set,
    "if": If,
    "roll": Roll,
}
