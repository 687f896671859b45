"""What the Shelley can change by decree in any game: all that a rule can."""

import re
from functools import cache
from typing import Any

from pydantic import Field, ValidationInfo, create_model, field_validator

from itlives.games.engine import phases
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, ThingId
from itlives.ledger.decree import Adjustment, Decree
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.rules import effects, limits
from itlives.rules.effects import Effects
from itlives.rules.fields import OneOrMore
from itlives.rules.model import Model
from itlives.rules.names import KEYWORDS, Kind
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.glossary import glossary_of
from itlives.rules.rulebook.secrecy import Access
from itlives.rules.trigger_chains import too_costly
from itlives.rules.words import normalize, quoted


class _Decreed(Model):
    effects: Effects


@cache
def with_effects(model: type[Decree]) -> type[Decree]:
    """Return a game's decree with the key `effects`, which edition 1 does not have."""
    field = Field((), description="effects to play, written as in a rule (edition 2)")
    check: Any = field_validator("set", "gain", "lose", mode="before")(_refuse_words)
    return create_model(
        model.__name__,
        __base__=model,
        __validators__={"refuse_words": check},
        effects=(OneOrMore[Any], field),
    )


def _refuse_words(amounts: object, info: ValidationInfo) -> object:
    """Point to `effects` for a name or a formula where only a number can stand."""
    for name, value in amounts.items() if isinstance(amounts, dict) else ():
        if isinstance(value, str) and re.match("[A-Za-z@]", value):
            example = quoted(f"effects: {{{info.field_name}: {{{name}: {value}}}}}")
            reason = f"{quoted(value)} is not a whole number. For any other value, write {example}."
            raise Refusal("bad-value", reason, name)
    return amounts


def split(state: GameState, decree: Decree) -> tuple[Decree, Plan]:
    """Return what is left for the game's own Python, and the plan for all the rest."""
    names = {*state.rulebook.general_attributes, *state.rulebook.built_in_names & {"treasury"}}
    own = {
        key: {name: amount for name, amount in getattr(decree, key).items() if name not in names}
        for key in ("set", "gain", "lose")
    }
    adjustments = [each for each in decree.adjustments() if each.attribute in names]
    adjusting = [_as_effect(state, decree, adjustment) for adjustment in adjustments]
    written = getattr(decree, "effects", ())
    every = [*written, *adjusting]
    # An adjustment has its own event, except in a quiet game.
    told = len(every if state.rulebook.about.quiet else written)
    return decree.model_copy(update=own), _plan_effects(state, decree, every, told)


def _as_effect(state: GameState, decree: Decree, adjustment: Adjustment) -> dict[str, Any]:
    key, name, amount = adjustment
    attribute = state.rulebook.attributes.get(name)
    if attribute and (attribute.is_ != "number" or attribute.equals):
        reason = (
            f'{quoted(name)} is not a stored number. Change it, or its causes, under "effects".'
        )
        raise Refusal("unknown-key", reason, key, name)
    if attribute is None or attribute.of == "game":
        return {key: {name: str(amount)}}
    if attribute.of not in ("player", "account"):
        reason = f'Say whose, under "effects", as in "- {key}: {{t1.{name}: {amount}}}".'
        raise Refusal("unknown-key", reason, key, name)
    if attribute.of == "player":
        state.check_is_player(decree.needed_target(), "target")
    decree.needed_target()
    return {key: {f"target.{name}": str(amount)}}


def _plan_effects(state: GameState, decree: Decree, written: list[Any], told: int) -> Plan:
    """Plan a decree's effects. Their player is its `target`, if it has one.

    `told` is how many of the effects, from the start of the list, the log describes.
    """
    if not written:
        return Plan(lambda _: None)
    rulebook, analysis = state.rulebook, state.compiled.cost_analysis
    parsed = _Decreed.read({"effects": written}, rulebook.language).effects
    names = analysis.names if decree.target else vocabulary.without_player(analysis.names)
    roles, kinds = _named_values(state, str(written), {*names.kinds, *names.reserved, *KEYWORDS})
    if decree.target:
        roles["target"], kinds["target"] = decree.target, vocabulary.PLAYER
    checker = analysis.checker(names.adding(kinds))
    checker.is_strict = checker.is_move = True
    checker.access = Access.OPEN_MOVE
    checker.effects(parsed, "effects")
    total = analysis.total(checker.cost)
    if total.steps > limits.STEPS:
        raise too_costly("This decree").under("effects")
    glossary = glossary_of(rulebook, decree.target or "Fate")
    glossary = glossary.naming(
        {name: str(getattr(role, "id", role)) for name, role in roles.items()}
    )
    words = "; ".join(line.flat for line in effects.describe(parsed[:told], glossary))

    def play(outcome: Outcome) -> None:
        context = state.context_of(decree.target or NOBODY, outcome, roles)
        if words:
            state.record(outcome, "effects-decreed", decree.player, f"ordered that {words}")
        effects.play(parsed, context)
        phases.settle(state, outcome)

    return Plan(play, total.casts or analysis.phases_need_dice)


def _named_values(
    state: GameState, text: str, taken: set[str]
) -> tuple[dict[str, Any], dict[str, Kind]]:
    """Return the players and the things that a text names by login or by id, and their kinds."""
    roles: dict[str, Any] = {}
    kinds: dict[str, Kind] = {}
    logins = {normalize(login): login for login in state.accounts}
    for word in dict.fromkeys(map(normalize, re.findall("[A-Za-z][A-Za-z0-9_-]*", text))):
        if word in taken:
            continue
        if word in state.world.things:
            roles[word], kinds[word] = ThingId(word), vocabulary.THING
        elif own := state.find_own_thing(word):
            roles[word], kinds[word] = own
        elif word in logins:
            roles[word], kinds[word] = logins[word], vocabulary.PLAYER
    return roles, kinds
