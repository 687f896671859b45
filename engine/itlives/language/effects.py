"""What an effect is: it can be checked, played and put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from itlives.language import work
from itlives.language.fields import OneOrMore, listed
from itlives.language.formula import Parsed
from itlives.language.model import Model
from itlives.language.names import Absent, Path, Scope
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted


class Stage(Scope, Protocol):
    """A scope that effects can change."""

    roles: Mapping[str, Any]
    """What a Move's keys, and the names that effects have made, stand for."""

    def change(self, path: Path, value: int, kind: str = ...) -> None:
        """Set an Attribute, stopping at the edge of its range, and record an event of `kind`."""

    def add(self, path: Path, amount: int, kind: str) -> None:
        """Change it by so much."""

    def roll(self, on: Parsed) -> bool:
        """Make a Roll, and say whether it passed."""

    def cast(self, sides: int, name: str) -> int: ...

    def members(self, group: Path, name: str, where: Parsed | None) -> Sequence[Any]:
        """Those of a group for which `where` holds of `name`. A huge group may be cut short."""

    def pick(self, members: Sequence[Any], name: str) -> Any: ...

    def tell(self, predicate: str) -> None: ...


class BareStage(ABC):
    """Enough of a `Stage` for a game whose values are plain, and whose verbs ask for no more."""

    @abstractmethod
    def look(self, path: Path) -> object: ...

    @abstractmethod
    def add(self, path: Path, amount: int, kind: str = "") -> None: ...

    def spell(self, path: Path) -> object:
        return self.look(path)

    def change(self, path: Path, value: int, kind: str = "") -> None:
        held = self.look(path)
        assert isinstance(held, int)
        self.add(path, value - held, kind)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f'No verb of this game\'s may ask its stage for "{name}".')


class Glossary(Protocol):
    """How a rulebook puts its names into words."""

    def subject(self, path: Path) -> str:
        """Who or what a reference stands for: `the target`."""

    def holder(self, attribute: Path) -> str:
        """Whose Attribute it is."""

    def held(self, attribute: Path) -> str:
        """It with its holder: `the target's Gold`."""

    def group(self, path: Path) -> str: ...

    def title(self, kind: str, name: str) -> str:
        """Of an article."""

    def amount(self, attribute: Path, formula: Parsed, /) -> str:
        """So much of an Attribute: `2 Turns`."""


class Line(NamedTuple):
    """A line of a published rule, and the lines indented under it. Code is in backticks."""

    text: str
    under: Sequence["Line"] = ()

    @property
    def flat(self) -> str:
        """As plain text, for where there is no room for a list."""
        text, under = self.text.replace("`", ""), "; ".join(line.flat for line in self.under)
        return f"{text} ({under})" if self.under[1:] else f"{text} {under}".strip()


class Effect(Model):
    """One step of a Move or rule. In YAML it is a mapping whose first key is its verb."""

    @abstractmethod
    def survey(self, survey: Any) -> None:
        """Check it, and own up to every die that it may cast and occasion that it may set off."""

    @abstractmethod
    def play(self, stage: Any) -> None:
        """Once surveyed it raises only `Absent`, and only before it has changed anything."""

    @abstractmethod
    def describe(self, glossary: Glossary) -> Line: ...

    def may_cast_now(self, scope: Any) -> bool:
        """False if, played in `scope` as it is, it would cast none of the dice that it could."""
        return True


def _effect(written: object, info: ValidationInfo) -> Effect:
    """The verbs come as the validation's context, since each Subgame has its own."""
    verbs: Mapping[str, type[Effect]] = info.context or {}
    if not isinstance(written, dict) or not written:
        reason = 'An effect is a verb, a colon and its value, as in "- gain: {gold: 5}".'
        raise Refusal("bad-value", reason)
    verb, *others = map(fold, written)
    if verb not in verbs:
        reason = f"An effect starts with its verb, and {quoted(verb)} is none."
        raise Refusal("unknown-key", f"{reason} {advice(verb, verbs)}", verb)
    for other in others:
        if other in verbs and other not in verbs[verb].keys_taken():
            reason = f'"{other}" is another effect. Start its line with a dash, as "{verb}" has.'
            raise Refusal("unknown-key", reason, other)
    return verbs[verb].read(written, verbs)


def _no_stray_dash(written: object) -> object:
    """Before any effect is read, or the one above would be refused for lacking the key."""
    for place, effect in enumerate(listed(written)):
        key = fold(next(iter(effect), "")) if isinstance(effect, dict) else ""
        if place and key in ("then", "else", "passed", "failed", "do"):
            reason = f'"{key}" belongs to the effect above it. Put spaces in place of its dash.'
            raise Refusal("unknown-key", reason, place, key)
    return written


Effects = Annotated[
    OneOrMore[Annotated[Effect, PlainValidator(_effect)]], BeforeValidator(_no_stray_dash)
]


def play(effects: Sequence[Effect], stage: Stage, roles: Mapping[str, Any] | None = None) -> None:
    """An effect on something that is not there does nothing. New names end with the list."""
    work.spend(work.EFFECT * (1 + len(effects)))
    outer = stage.roles
    if roles:
        stage.roles = {**outer, **roles}
    for effect in effects:
        try:
            effect.play(stage)
        except Absent:
            continue
    stage.roles = outer


def describe(effects: Sequence[Effect], glossary: Glossary) -> list[Line]:
    return [effect.describe(glossary) for effect in effects]


Verbs = Mapping[str, type[Effect]]
"""The kinds of effect that a rule may use, by the word that names each."""
