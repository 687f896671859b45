"""Saving the tournament as plain JSON data, and restoring it. The engine saves the rules in force.

Every annotated field of `SourceryState` is saved, so a new field needs no code here. A saved
tournament has two keys:

- `state`: the fields that have been set. Named tuples become lists.
- `rulebooks`: the earlier rulebooks that running duels still play by. A duel refers to one by its
  position, counted from 1. Position 0 is the rulebook in force.
"""

from collections.abc import Mapping
from functools import cache
from inspect import get_annotations
from typing import Any

from pydantic import TypeAdapter

from itlives.games.engine.checkpoint import restore_rulebook, save_rulebook
from itlives.games.sourcery.duel.state import Duel, Position
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.games.sourcery.rulebook.rulebook import Rulebook
from itlives.games.sourcery.state import SourceryState
from itlives.games.sourcery.tournament.counted_wins import Rivalry
from itlives.rules import formula, work
from itlives.rules.formula import ParsedFormula

_FIELD_TYPES = get_annotations(
    SourceryState, locals={"Duel": Duel, "Entrant": Entrant, "Rivalry": Rivalry}, eval_str=True
)


def save(game: SourceryState) -> dict[str, Any]:
    fields = {name: value for name, value in vars(game).items() if name in _FIELD_TYPES}
    fields["past"] = tuple(_result_only(duel, game.rulebook) for duel in game.past)
    del fields["rulebook"]
    encoder = _Encoder(game.rulebook)
    state = encoder.encode(dict(sorted(fields.items())))
    earlier = [save_rulebook(each, game.standard_rulebook) for each in encoder.rulebooks[1:]]
    return {"state": state, "rulebooks": earlier}


def restore(game: SourceryState, saved: Mapping[str, Any]) -> None:
    """Give a game the tournament that `save` returned. It must have its rules in force already."""
    earlier = (restore_rulebook(each, game.standard_rulebook) for each in saved["rulebooks"])
    decoder = _Decoder([game.rulebook, *earlier])
    with work.uncharged():
        for name, value in saved["state"].items():
            setattr(game, name, _adapter(name).validate_python(value, context=decoder))


@cache
def _adapter(field: str) -> TypeAdapter[Any]:
    return TypeAdapter(_FIELD_TYPES[field])


def _result_only(duel: Duel, rulebook: Rulebook) -> Duel:
    """Return a finished duel without its pieces, cards and rules, which only pages show."""
    sides = (side._replace(resources={}, cards={}, program=()) for side in duel.position.sides)
    return duel._replace(rulebook=rulebook, position=Position(tuple(sides)))


class _Encoder:
    """Turns the state into JSON data.

    Pydantic only restores the state. It can't encode a Move file's path that is not valid UTF-8.
    """

    def __init__(self, in_force: Rulebook) -> None:
        self.rulebooks = [in_force]
        self._position = 0  # That of the rulebook of the duel that is being encoded.

    def encode(self, value: object) -> Any:
        match value:
            case None | str() | int():
                return value
            case Duel():
                if value.rulebook not in self.rulebooks:
                    self.rulebooks.append(value.rulebook)
                self._position = self.rulebooks.index(value.rulebook)
                return [self.encode(field) for field in value._replace(reports=())]
            case Rulebook():
                return self._position
            case Template():
                return [self._position, value.name]
            case Trigger():
                return [self._position, value.template_name, value.name]
            case ParsedFormula():
                return value.text
            case Setting():
                return {
                    name: self.encode(field)
                    for name, field in value
                    if name in value.model_fields_set
                }
            case tuple():
                return [self.encode(item) for item in value]
            case Mapping():
                return {str(key): self.encode(item) for key, item in value.items()}
        raise TypeError(f"A checkpoint can't hold a {type(value).__name__}.")


class _Decoder:
    """Restores the `Compiled` fields for pydantic. It compiles only templates that are in play."""

    def __init__(self, rulebooks: list[Rulebook]) -> None:
        self._rulebooks = rulebooks
        self._templates: dict[tuple[int, str], Template] = {}

    def restore(self, type_: type, saved: Any) -> object:
        restorers: dict[type, Any] = {
            Rulebook: self._rulebooks.__getitem__,
            Template: self._template,
            Trigger: self._trigger,
            ParsedFormula: self._formula,
            Setting: self._setting,
        }
        return restorers[type_](saved)

    def _template(self, saved: list[Any]) -> Template:
        key = position, name = saved[0], saved[1]
        if key not in self._templates:
            self._templates[key] = self._rulebooks[position].read_one_template(name)
        return self._templates[key]

    def _trigger(self, saved: list[Any]) -> Trigger:
        triggers = self._template(saved).triggers
        return next(trigger for trigger in triggers if trigger.name == saved[2])

    def _formula(self, text: str) -> ParsedFormula:
        return formula.parse(text, self._rulebooks[0].language.is_extended)

    def _setting(self, saved: Mapping[str, Any]) -> Setting:
        """Build a setting without checking it again. It was checked when its Move played."""
        fields = dict(saved)
        if "when" in fields:
            fields["when"] = self._formula(fields["when"])
        if "order" in fields:
            fields["order"] = tuple(fields["order"])
        return Setting.model_construct(**fields)
