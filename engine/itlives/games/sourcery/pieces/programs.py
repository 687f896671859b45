"""Programming: an owner narrows conditions and chooses targets, modes and order, and no more."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from pydantic import Field

from itlives.games.sourcery import terms
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.language.fields import Series, Word
from itlives.language.formula import Formula, Parsed
from itlives.language.model import Model
from itlives.language.names import TRUTH
from itlives.language.refusal import Refusal, within
from itlives.language.words import advice, fold, offer, one_line, quoted, series

PREFERENCES = ("nearest", "weakest", "strongest")
ALWAYS = "always"

_FIXED = "The template fixes that. You can set when, target, mode and order."
_NEEDLESS = "Leave that out."


class Setting(Model):
    """One step under `program`."""

    piece: Word = Field(description="its square in a duel, or the card's name in a deck")
    trigger: Word | None = None
    when: Formula | None = None
    target: Word | None = None
    mode: Word | None = None
    order: Series[Word] = ()

    hints: ClassVar = {
        **dict.fromkeys(("if", "while", "condition"), 'Your own condition is its "when".'),
        **dict.fromkeys(("on", "effects", "within"), _FIXED),
    }

    @property
    def written(self) -> dict[str, str]:
        """As it would be read again."""
        keys = dict(self) | {"piece": self.piece.replace("-", " "), "order": ", ".join(self.order)}
        return {key: str(value) for key, value in keys.items() if value}


class Armed(NamedTuple):
    """A trigger on a piece, as its owner has set it."""

    trigger: Trigger
    placed: int
    """The turn in which its card was."""
    when: Parsed | None = None
    target: str | int = PREFERENCES[0]
    """A preference, or the id of the piece to try first."""


class Program(NamedTuple):
    mode: str | None
    triggers: tuple[Armed, ...]
    """In the order in which they fire."""

    def find(self, name: str, *at: str) -> Armed:
        armed = {each.trigger.name: each for each in self.triggers}
        if name not in armed:
            fix = advice(name, armed) if armed else _NEEDLESS
            raise Refusal("cannot-program", f"It has no trigger {quoted(name)}. {fix}", *at)
        return armed[name]


def as_printed(template: Template, turn: int) -> Program:
    triggers = tuple(Armed(trigger, turn) for trigger in template.triggers)
    return Program(next(iter(template.modes), None), triggers)


def apply(
    setting: Setting,
    program: Program,
    modes: Sequence[str],
    pin: Callable[[str, Trigger], int | None] = lambda *_: None,
) -> Program:
    """`pin` gives the piece on a square, or None for a word that names no square."""
    if not (setting.when or setting.target or setting.mode or setting.order):
        reason = 'It sets nothing. Add "when", "target", "mode" or "order".'
        raise Refusal("cannot-program", reason)
    if setting.mode and setting.mode not in modes:
        fix = advice(setting.mode, modes) if modes else _NEEDLESS
        raise Refusal("cannot-program", f"It has no mode {quoted(setting.mode)}. {fix}", "mode")
    triggers = program.triggers
    if setting.when or setting.target or setting.trigger:
        old = _meant(setting, program)
        new = _aimed(_narrowed(old, setting.when), setting.target, pin)
        triggers = tuple(new if each is old else each for each in triggers)
    program = Program(setting.mode or program.mode, triggers)
    ordered = (*(program.find(name, "order") for name in setting.order), *triggers)
    return program._replace(triggers=tuple({it.trigger.name: it for it in ordered}.values()))


def in_words(setting: Setting) -> str:
    when = setting.when
    parts = [
        f"to fire {'when ' * (not _is_always(when))}{one_line(when.text)}" if when else None,
        setting.target and f"to aim at {'the ' * (setting.target in PREFERENCES)}{setting.target}",
        setting.mode and f"to the mode {setting.mode}",
        f"to the order {', '.join(setting.order)}" if setting.order else None,
    ]
    return f"{f'({setting.trigger}) ' if setting.trigger else ''}{series(filter(None, parts))}"


def _meant(setting: Setting, program: Program) -> Armed:
    if setting.trigger:
        return program.find(setting.trigger, "trigger")
    if not program.triggers:
        raise Refusal("cannot-program", f"It has no trigger. {_NEEDLESS}")
    if len(program.triggers) > 1:
        names = offer(each.trigger.name for each in program.triggers)
        reason = f'It has several triggers, and no "trigger" says which is meant. {names}'
        raise Refusal("cannot-program", reason)
    return program.triggers[0]


def _is_always(when: Parsed) -> bool:
    return fold(when.text) == ALWAYS


def _narrowed(armed: Armed, when: Parsed | None) -> Armed:
    if when is None:
        return armed
    if _is_always(when):
        return armed._replace(when=None)
    with within("when"):
        when.check(armed.trigger.names, TRUTH)
    if when.size > terms.NARROWING_STEPS:
        size = f"The condition has {when.size} names, numbers and signs"
        reason = f"{size}. Keep to {terms.NARROWING_STEPS}."
        raise Refusal("too-costly", reason, "when")
    return armed._replace(when=when)


def _aimed(armed: Armed, target: str | None, pin: Callable[[str, Trigger], int | None]) -> Armed:
    if target is None:
        return armed
    if armed.trigger.form.target is None:
        reason = f'The trigger "{armed.trigger.name}" has no target to choose. {_NEEDLESS}'
        raise Refusal("cannot-program", reason, "target")
    with within("target"):
        chosen = target if target in PREFERENCES else pin(target, armed.trigger)
    if chosen is None:
        reason = f"{quoted(target)} is no way to choose a target. {advice(target, PREFERENCES)}"
        raise Refusal("cannot-program", reason, "target")
    return armed._replace(target=chosen)
