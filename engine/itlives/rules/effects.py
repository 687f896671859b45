"""The base class of all effects, and the functions that read, play and describe a list of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Protocol

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from itlives.rules import work
from itlives.rules.fields import OneOrMore, as_list
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import Glossary
from itlives.rules.model import Model
from itlives.rules.names import Absent, Path, Scope
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, suggest


class EffectContext(Scope, Protocol):
    """What an effect uses to read and change the game. Each game has its own implementation."""

    roles: Mapping[str, Any]
    """The local variables: the Move's keys, and names made by effects such as `let`."""

    def change(self, path: Path, value: Any, kind: str = ...) -> None:
        """Set an Attribute, limited to its range, and record an event of this `kind`."""

    def add(self, path: Path, amount: int, kind: str) -> None:
        """Add `amount` to an Attribute, in the same way as `change`."""

    def roll(self, on: ParsedFormula) -> bool:
        """Make a Roll on a formula, and return whether it passed."""

    def cast(self, sides: int, name: str) -> int:
        """Cast a die for the variable `name`, and return its value."""

    def members(self, group: Path, name: str, where: ParsedFormula | None) -> Sequence[Any]:
        """Return the members of a group for which `where` holds, with each one bound to `name`.

        A very large group may be cut short.
        """

    def pick(self, members: Sequence[Any], name: str) -> Any:
        """Cast a die to choose one member for the variable `name`."""

    def tell(self, predicate: str) -> None:
        """Add a phrase such as "found a coin" to the log. The player is its subject."""


class PlainContext(ABC):
    """A base for the `EffectContext` of a simple game, which needs only `value_of` and `add`.

    Such a game must offer only the verbs that use the methods that it has.
    """

    @abstractmethod
    def value_of(self, path: Path) -> object: ...

    @abstractmethod
    def add(self, path: Path, amount: int, kind: str = "") -> None: ...

    def display_value(self, path: Path) -> object:
        return self.value_of(path)

    def change(self, path: Path, value: int, kind: str = "") -> None:
        current = self.value_of(path)
        assert isinstance(current, int)
        self.add(path, value - current, kind)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f'This game\'s effect context has no "{name}", so no verb may use it.')


class Line(NamedTuple):
    """A line of a published rule, and the lines indented under it. What to type is in backticks."""

    text: str
    under: Sequence["Line"] = ()

    @property
    def flat(self) -> str:
        """The line and those under it as one line of plain text."""
        text, under = self.text.replace("`", ""), "; ".join(line.flat for line in self.under)
        if not any(line.under for line in self.under):
            return f"{text} {', then '.join(line.flat for line in self.under)}".strip()
        return f"{text} ({under})" if self.under[1:] else f"{text} {under}".strip()


class Effect(Model):
    """One step of a Move or a rule. In YAML it is a mapping whose first key is its verb.

    A subclass declares its keys as fields, and implements `check`, `play` and `describe`.
    """

    @abstractmethod
    def check(self, checker: Any) -> None:
        """Check the effect with a `TypeChecker`, before it ever plays.

        It must tell the checker about every die that it may cast and every occasion that it may
        cause.
        """

    @abstractmethod
    def play(self, context: Any) -> None:
        """Carry out the effect in an `EffectContext`.

        After `check` has passed, this may raise only `Absent`, and only before it changes anything.
        """

    @abstractmethod
    def describe(self, glossary: Glossary) -> Line:
        """Put the effect into words, for the published rulebook."""

    def glossary_after(self, glossary: Glossary) -> Glossary:
        """Return the glossary for the effects that follow this one."""
        return glossary.naming(self.variables())

    def variables(self) -> Mapping[str, str]:
        """Return the words for each name that the effect makes for the effects after it."""
        return {}

    def may_need_dice_now(self, scope: Any) -> bool:
        """Return False if the effect is certain to cast no dice when it plays in this `scope`."""
        return True


class RefusingEffect(Effect):
    """If it comes first in a Move and can't play, the Move is refused. Elsewhere it is skipped."""

    @abstractmethod
    def prepare(self, scope: Any) -> Any:
        """Return what `carry_out` needs, or raise a `Refusal`. It changes nothing."""

    @abstractmethod
    def carry_out(self, context: Any, prepared: Any) -> None: ...

    def judge(self, scope: Any, costs: Mapping[str, int]) -> None:
        """Raise a `Refusal` if the effect could not play once the Move's `costs` are paid."""
        self.prepare(scope)

    def play(self, context: Any) -> None:
        try:
            prepared = self.prepare(context)
        except Refusal:
            raise Absent from None
        self.carry_out(context, prepared)


def _read_effect(written: object, info: ValidationInfo) -> Effect:
    """Read one effect. The validation context holds the verbs, because each game has its own."""
    verbs: Mapping[str, type[Effect]] = info.context or {}
    if not isinstance(written, dict) or not written:
        reason = 'An effect is a verb, a colon and its value, as in "- gain: {gold: 5}".'
        raise Refusal("bad-value", reason)
    verb, *others = map(normalize, written)
    if verb not in verbs:
        reason = f"An effect starts with its verb, and {quoted(verb)} is not a verb."
        raise Refusal("unknown-key", f"{reason} {suggest(verb, verbs)}", verb)
    for other in others:
        if other in verbs and other not in verbs[verb].known_keys():
            reason = f'"{other}" is another effect. Start its line with a dash, as "{verb}" has.'
            raise Refusal("unknown-key", reason, other)
    return verbs[verb].read(written, verbs)


def _refuse_stray_dash(written: object) -> object:
    """Refuse a key such as `then` that has its own dash, and so looks like a new effect.

    This runs first. Otherwise the effect above would be refused for a missing key.
    """
    for index, effect in enumerate(as_list(written)):
        key = normalize(next(iter(effect), "")) if isinstance(effect, dict) else ""
        if index and key in ("then", "else", "passed", "failed", "do"):
            reason = f'"{key}" belongs to the effect above it. Put spaces in place of its dash.'
            raise Refusal("unknown-key", reason, index, key)
    return written


Effects = Annotated[
    OneOrMore[Annotated[Effect, PlainValidator(_read_effect)]], BeforeValidator(_refuse_stray_dash)
]
"""The type of a field that holds a list of effects."""


def play(
    effects: Sequence[Effect], context: EffectContext, roles: Mapping[str, Any] | None = None
) -> None:
    """Play effects in order, with `roles` as extra local variables.

    An effect on something absent is skipped. Variables that the effects create end with the list.
    """
    work.spend(work.EFFECT * (1 + len(effects)))
    outer = context.roles
    if roles:
        context.roles = {**outer, **roles}
    for effect in effects:
        try:
            effect.play(context)
        except Absent:
            continue
    context.roles = outer


def describe(effects: Sequence[Effect], glossary: Glossary) -> list[Line]:
    lines = []
    for effect in effects:
        lines.append(effect.describe(glossary))
        glossary = effect.glossary_after(glossary)
    return lines


Verbs = Mapping[str, type[Effect]]
"""The effect classes that a rule may use, by verb."""
