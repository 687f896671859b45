"""Programming a piece: its owner narrows its triggers, and chooses targets, mode and order.

Programming never gives a piece a power that its template lacks.
"""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from pydantic import Field

from itlives.games.sourcery import constants
from itlives.games.sourcery.compiled_fields import Compiled
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.games.sourcery.pieces.vocabulary import condition_steps
from itlives.rules.fields import Series, Word
from itlives.rules.formula import Formula, ParsedFormula
from itlives.rules.model import Model
from itlives.rules.names import TRUTH
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import join_words, list_choices, normalize, one_line, quoted, suggest

PREFERENCES = ("nearest", "weakest", "strongest")
"""The ways to rank a trigger's possible targets. The first is the default."""
ALWAYS = "always"
"""The `when` that removes the owner's condition."""

_FIXED_HINT = "The template fixes that. You can set when, target, mode and order."
_LEAVE_OUT = "Leave that out."


class Setting(Model):
    """One item under `program` in a Move."""

    piece: Word = Field(description="its square in a duel, or the card's name in a deck")
    trigger: Word | None = None
    when: Formula | None = None
    target: Word | None = None
    mode: Word | None = None
    order: Series[Word] = ()

    hints: ClassVar = {
        **dict.fromkeys(("if", "while", "condition"), 'Your own condition is its "when".'),
        **dict.fromkeys(("on", "effects", "within"), _FIXED_HINT),
    }

    @property
    def written(self) -> dict[str, str]:
        """The setting's keys as a player would write them."""
        keys = dict(self) | {"piece": self.piece.replace("-", " "), "order": ", ".join(self.order)}
        return {key: str(value) for key, value in keys.items() if value}


class ProgrammedTrigger(NamedTuple):
    """A trigger on a piece, with the choices that its owner has made."""

    trigger: Compiled[Trigger]
    placed: int
    """The turn in which the trigger's card was placed."""
    when: Compiled[ParsedFormula] | None = None
    """The owner's condition. It must hold as well as the template's."""
    target: str | int = PREFERENCES[0]
    """One of `PREFERENCES`, or the id of the piece to try first."""


class Program(NamedTuple):
    """A piece's mode and triggers."""

    mode: str | None
    triggers: tuple[ProgrammedTrigger, ...]
    """The triggers, in the order in which they fire."""

    def find(self, name: str, *at: str) -> ProgrammedTrigger:
        """Return the trigger with this name, or raise a `Refusal` that points at `at`."""
        by_name = {programmed.trigger.name: programmed for programmed in self.triggers}
        if name not in by_name:
            fix = suggest(name, by_name) if by_name else _LEAVE_OUT
            raise Refusal("cannot-program", f"It has no trigger {quoted(name)}. {fix}", *at)
        return by_name[name]


def default_program(template: Template, turn: int) -> Program:
    """Return the program of a card that is placed in this `turn` with no settings."""
    triggers = tuple(ProgrammedTrigger(trigger, turn) for trigger in template.triggers)
    return Program(next(iter(template.modes), None), triggers)


def apply_setting(
    setting: Setting,
    program: Program,
    modes: Sequence[str],
    find_target: Callable[[str, Trigger], int | None] = lambda *_: None,
) -> Program:
    """Return `program` with the setting applied, or raise a `Refusal`.

    `modes` are the piece's modes. `find_target` returns the id of the piece on a square, or None if
    the word is not a square. A deck's settings can't name squares, so they leave it out.
    """
    if not (setting.when or setting.target or setting.mode or setting.order):
        reason = 'It sets nothing. Add "when", "target", "mode" or "order".'
        raise Refusal("cannot-program", reason)
    if setting.mode and setting.mode not in modes:
        fix = suggest(setting.mode, modes) if modes else _LEAVE_OUT
        raise Refusal("cannot-program", f"It has no mode {quoted(setting.mode)}. {fix}", "mode")
    triggers = program.triggers
    if setting.when or setting.target or setting.trigger:
        old = _chosen_trigger(setting, program)
        new = _with_target(_with_condition(old, setting.when), setting.target, find_target)
        triggers = tuple(new if programmed is old else programmed for programmed in triggers)
    program = Program(setting.mode or program.mode, triggers)
    ordered = (*(program.find(name, "order") for name in setting.order), *triggers)
    return program._replace(
        triggers=tuple({programmed.trigger.name: programmed for programmed in ordered}.values())
    )


def describe(setting: Setting) -> str:
    """Return what a setting does, to follow the words "sets the imp"."""
    when = setting.when
    parts = [
        f"to fire {'when ' * (not _is_always(when))}{one_line(when.text)}" if when else None,
        setting.target and f"to aim at {'the ' * (setting.target in PREFERENCES)}{setting.target}",
        setting.mode and f"to the mode {setting.mode}",
        f"to the order {', '.join(setting.order)}" if setting.order else None,
    ]
    return f"{f'({setting.trigger}) ' if setting.trigger else ''}{join_words(filter(None, parts))}"


def _chosen_trigger(setting: Setting, program: Program) -> ProgrammedTrigger:
    """Return the trigger that the setting names, or the piece's only trigger."""
    if setting.trigger:
        return program.find(setting.trigger, "trigger")
    if not program.triggers:
        raise Refusal("cannot-program", f"It has no trigger. {_LEAVE_OUT}")
    if len(program.triggers) > 1:
        names = list_choices(programmed.trigger.name for programmed in program.triggers)
        reason = f'It has several triggers, and no "trigger" says which is meant. {names}'
        raise Refusal("cannot-program", reason)
    return program.triggers[0]


def _is_always(when: ParsedFormula) -> bool:
    return normalize(when.text) == ALWAYS


def _with_condition(programmed: ProgrammedTrigger, when: ParsedFormula | None) -> ProgrammedTrigger:
    if when is None:
        return programmed
    if _is_always(when):
        return programmed._replace(when=None)
    with within("when"):
        when.check(programmed.trigger.names, TRUTH)
    if (steps := condition_steps(when)) > constants.MAX_WHEN_STEPS:
        size = f"The condition has {steps} names, numbers and signs"
        size += ", counting those in a loop once for each piece" * bool(when.loops)
        reason = f"{size}. Keep to {constants.MAX_WHEN_STEPS}."
        raise Refusal("too-costly", reason, "when")
    return programmed._replace(when=when)


def _with_target(
    programmed: ProgrammedTrigger,
    target: str | None,
    find_target: Callable[[str, Trigger], int | None],
) -> ProgrammedTrigger:
    if target is None:
        return programmed
    if programmed.trigger.spec.target is None:
        reason = f'The trigger "{programmed.trigger.name}" has no target to choose. {_LEAVE_OUT}'
        raise Refusal("cannot-program", reason, "target")
    with within("target"):
        chosen = target if target in PREFERENCES else find_target(target, programmed.trigger)
    if chosen is None:
        reason = f"{quoted(target)} is not a way to choose a target. {suggest(target, PREFERENCES)}"
        raise Refusal("cannot-program", reason, "target")
    return programmed._replace(target=chosen)
