"""A piece's template. Once it has been read, its triggers can't fail in a duel."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from itlives.games.sourcery import terms
from itlives.games.sourcery.pieces.vocabulary import EVENTS, KINDS, TriggerSurvey, names_on
from itlives.games.sourcery.resources import CATEGORIES, VANILLA, Amounts, Cost
from itlives.language.effects import Effects, Verbs
from itlives.language.fields import Flag, Series, Slug, Text, between, one_of
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.names import TRUTH, Names
from itlives.language.refusal import Refusal, within

FIGURES = ("attack", "defense", "attack_range", "defense_range", "speed")

_Strength = Annotated[int, between(0, 99)]
_Squares = Annotated[int, between(0, 7)]


class TriggerForm(Model):
    on: Annotated[str, one_of(*EVENTS)] = Field(description="its event, such as attacked")
    target: Annotated[str, one_of("enemy", "ally")] | None = None
    within: Annotated[int, between(1, 7)] = 7
    while_: Formula | None = None
    effects: Effects = Field(description="what it does")

    hints = dict.fromkeys(("if", "when", "condition"), 'A trigger\'s condition is its "while".')


class TemplateForm(Model):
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
    name: str
    form: TriggerForm
    names: Names
    steps: int
    """The most that its effects take."""
    is_a_powerups: bool


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    name: str
    kind: str
    category: str
    level: int
    cost: Amounts
    attack: int
    defense: int
    attack_range: int
    """With 0 it can't attack."""
    defense_range: int
    """With 0 it can't block."""
    speed: int
    anti_box: bool
    modes: tuple[str, ...]
    triggers: tuple[Trigger, ...]
    text: str
    retired: bool


def read_template(name: str, written: Mapping[str, Any], verbs: Verbs) -> Template:
    form = TemplateForm.read(written)
    _check_shape(form)
    triggers = []
    for called, keys in form.triggers.items():
        with within("triggers", called):
            triggers.append(_trigger(called, TriggerForm.read(keys, verbs), form))
    defense = form.defense or int(form.kind == "spell")  # Or it would be dead as it is placed.
    fields: dict[str, Any] = {**dict(form), "triggers": tuple(triggers), "defense": defense}
    return Template(name, **fields)


def _check_shape(form: TemplateForm) -> None:
    if not form.defense and form.kind not in ("spell", "powerup"):
        reason = 'With no defense, it would die as it is placed. Give it a "defense".'
        raise Refusal("missing-key", reason, "defense")
    if not form.attack_range and (form.kind == "spell" or (form.attack and form.kind != "powerup")):
        reason = 'It could never attack. Give it an "attack-range" of 1 or more.'
        raise Refusal("missing-key", reason, "attack-range")
    if form.anti_box and form.kind != "spell":
        raise Refusal("bad-value", 'Only a spell can hurt a box. Write "kind: spell".', "anti-box")
    if form.modes and form.kind == "powerup":
        reason = 'A powerup becomes part of a piece, which has one mode. Leave out "modes".'
        raise Refusal("bad-value", reason, "modes")
    for key, most in (("modes", terms.MODES), ("triggers", terms.TRIGGERS)):
        if len(getattr(form, key)) > most:
            raise Refusal("too-long", f"Keep to {most} {key}.", key)


def _trigger(name: str, form: TriggerForm, piece: TemplateForm) -> Trigger:
    if piece.kind == "spell" and form.on in ("turn-start", "button"):
        reason = 'A spell is gone after its battle, so this would never fire. Use "attacking".'
        raise Refusal("bad-value", reason, "on")
    if "within" in form.model_fields_set and not form.target:
        raise Refusal("missing-key", '"within" is how far its "target" may be. Add one.', "within")
    survey = TriggerSurvey(names_on(form.on, piece.modes, form.target is not None))
    survey.event = form.on
    survey.effects(form.effects, "effects")
    steps = survey.reach.steps
    survey.inner(terms.DECK if form.target else 1).formula(form.while_, TRUTH, "while")
    if survey.reach.steps > terms.TRIGGER_STEPS:
        reason = (
            f"This trigger could take more than {terms.TRIGGER_STEPS:,} steps. Do less for each "
            "piece, and put no group inside another."
        )
        raise Refusal("too-costly", reason, "effects")
    return Trigger(name, form, survey.names, steps, piece.kind == "powerup")
