"""Reading and checking a piece's template. A trigger that passes can't fail during a duel."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from itlives.games.sourcery import constants
from itlives.games.sourcery.pieces.vocabulary import (
    BASIC_LANGUAGE,
    EVENTS,
    EXTENDED_LANGUAGE,
    KINDS,
    TriggerChecker,
    names_for_event,
)
from itlives.games.sourcery.resources import CATEGORIES, VANILLA, Amounts, Cost
from itlives.rules.effects import Effects
from itlives.rules.fields import Flag, Series, Slug, Text, between, one_of
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.names import TRUTH, Names
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import upper_first

_Strength = Annotated[int, between(0, 99)]
_Squares = Annotated[int, between(0, 7)]


class TriggerSpec(Model):
    """A trigger as it is written in the rulebook or in a Change."""

    on: Annotated[str, one_of(*EVENTS)] = Field(description="its event, such as attacked")
    target: Annotated[str, one_of("enemy", "ally")] | None = None
    within: Annotated[int, between(1, 7)] = 7
    while_: Formula | None = None
    effects: Effects = Field(description="what it does")

    hints = dict.fromkeys(("if", "when", "condition"), 'A trigger\'s condition is its "while".')


class TemplateSpec(Model):
    """A template as it is written in the rulebook or in a Change."""

    kind: Annotated[str, one_of(*KINDS)] = Field(
        description="creature, artifact, spell or the like"
    )
    category: Annotated[str, one_of(VANILLA, *CATEGORIES)] = VANILLA
    level: Annotated[int, between(1, 9)] = 1
    cost: Cost = Field(description='what it takes to place, such as "2 energy", or "free"')
    attack: _Strength = 0
    defense: _Strength = 0
    attack_range: _Squares = 0
    defense_range: _Squares = 0
    speed: _Squares = 0
    anti_box: Flag = False
    modes: Series[Slug] = ()
    triggers: dict[Slug, Any] = Field({})
    text: Text = ""
    retired: Flag = False


class Trigger(NamedTuple):
    """A trigger that has been checked."""

    name: str
    spec: TriggerSpec
    names: Names
    """The names that its formulas can use."""
    steps: int
    """The most steps that its effects can take."""
    template_name: str
    is_from_powerup: bool


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    """A card: the checked description from which pieces are made."""

    name: str
    kind: str
    category: str
    level: int
    cost: Amounts
    attack: int
    defense: int
    attack_range: int
    """A piece with 0 can't attack."""
    defense_range: int
    """A piece with 0 can't block."""
    speed: int
    anti_box: bool
    modes: tuple[str, ...]
    triggers: tuple[Trigger, ...]
    text: str
    retired: bool

    @property
    def title(self) -> str:
        return upper_first(self.name)


def read_template(name: str, written: Mapping[str, Any], is_extended: bool) -> Template:
    """Compile a template from its YAML, or raise a `Refusal` that points at the bad key."""
    spec = TemplateSpec.read(written)
    _check_consistent(spec)
    language, triggers = EXTENDED_LANGUAGE if is_extended else BASIC_LANGUAGE, []
    for trigger_name, keys in spec.triggers.items():
        with within("triggers", trigger_name):
            triggers.append(
                _check_trigger(trigger_name, TriggerSpec.read(keys, language), name, spec)
            )
    # A spell needs some defense, or it would die as soon as it is placed.
    defense = spec.defense or int(spec.kind == "spell")
    fields: dict[str, Any] = {**dict(spec), "triggers": tuple(triggers), "defense": defense}
    return Template(name, **fields)


def _check_consistent(spec: TemplateSpec) -> None:
    """Refuse keys that are valid alone but make no sense together."""
    if not spec.defense and spec.kind not in ("spell", "powerup"):
        reason = 'With no defense, it would die as it is placed. Give it a "defense".'
        raise Refusal("missing-key", reason, "defense")
    if not spec.attack_range and (spec.kind == "spell" or (spec.attack and spec.kind != "powerup")):
        reason = 'It could never attack. Give it an "attack-range" of 1 or more.'
        raise Refusal("missing-key", reason, "attack-range")
    if spec.anti_box and spec.kind != "spell":
        raise Refusal("bad-value", 'Only a spell can hurt a box. Write "kind: spell".', "anti-box")
    if spec.modes and spec.kind == "powerup":
        reason = 'A powerup becomes part of a piece, which has one mode. Leave out "modes".'
        raise Refusal("bad-value", reason, "modes")
    for key, limit in (("modes", constants.MAX_MODES), ("triggers", constants.MAX_TRIGGERS)):
        if len(getattr(spec, key)) > limit:
            raise Refusal("too-long", f"Keep to {limit} {key}.", key)


def _check_trigger(
    name: str, spec: TriggerSpec, template_name: str, piece: TemplateSpec
) -> Trigger:
    """Check a trigger's names and its cost in steps, and return it ready for use."""
    if piece.kind == "spell" and spec.on in ("turn-start", "button"):
        reason = 'A spell is gone after its battle, so this would never fire. Use "attacking".'
        raise Refusal("bad-value", reason, "on")
    if "within" in spec.model_fields_set and not spec.target:
        raise Refusal("missing-key", '"within" is how far its "target" may be. Add one.', "within")
    names = names_for_event(spec.on, piece.modes, spec.target is not None)
    checker = TriggerChecker(names, event=spec.on)
    checker.effects(spec.effects, "effects")
    steps = checker.cost.steps
    checker.inner(constants.MAX_DECK_SIZE if spec.target else 1).formula(
        spec.while_, TRUTH, "while"
    )
    if checker.cost.steps > constants.MAX_TRIGGER_STEPS:
        reason = (
            f"This trigger could take more than {constants.MAX_TRIGGER_STEPS:,} steps. "
            "Do less for each piece, and do not put one loop inside another."
        )
        raise Refusal("too-costly", reason, "effects")
    return Trigger(name, spec, checker.names, steps, template_name, piece.kind == "powerup")
