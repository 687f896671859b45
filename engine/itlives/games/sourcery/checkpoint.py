"""Saving Sourcery's state as plain JSON data, and restoring it.

Every annotated field of `SourceryState` is saved, so a new field needs no code here. A saved game
has three keys:

- `state`: the fields that differ from those of a new game. Named tuples become lists.
- `catalogues`: for each catalogue in use, how it differs from the edition's rulebook.
- `written`: the parts of rulebooks that those differences refer to, each stored once.
"""

from collections.abc import Mapping
from functools import cache
from inspect import get_annotations
from typing import Any

from pydantic import TypeAdapter

from itlives.games.sourcery.duel.state import Duel, Position
from itlives.games.sourcery.entrant import Entrant
from itlives.games.sourcery.pieces.catalogue import Catalogue
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.pieces.template import Template, Trigger
from itlives.games.sourcery.state import SourceryState
from itlives.rules import formula, work
from itlives.rules.formula import ParsedFormula

_FIELD_TYPES = get_annotations(
    SourceryState, locals={"Duel": Duel, "Entrant": Entrant}, eval_str=True
)


def save(game: SourceryState) -> dict[str, Any]:
    """Return the game's state as JSON data. It is empty if nothing has been played."""
    fields = {
        name: getattr(game, name)
        for name in _FIELD_TYPES
        if getattr(game, name) != getattr(SourceryState, name, None)
    }
    if game.past:
        fields["past"] = tuple(_result_only(duel, game.catalogue) for duel in game.past)
    encoder = _Encoder(game)
    state = encoder.encode(fields)
    if state.keys() == {"catalogue"} and not encoder.written:
        return {}
    return {"state": state, "catalogues": encoder.catalogues, "written": encoder.written}


def restore(game: SourceryState, saved: Mapping[str, Any]) -> None:
    """Give a new game the state that `save` returned under the same edition."""
    decoder = _Decoder(game, saved)
    with work.uncharged():
        for name, value in saved["state"].items():
            setattr(game, name, _adapter(name).validate_python(value, context=decoder))


@cache
def _adapter(field: str) -> TypeAdapter[Any]:
    return TypeAdapter(_FIELD_TYPES[field])


def _result_only(duel: Duel, catalogue: Catalogue) -> Duel:
    """Return a finished duel without its pieces, cards and catalogue, which only pages show."""
    sides = (side._replace(resources={}, cards={}, program=()) for side in duel.position.sides)
    return duel._replace(catalogue=catalogue, position=Position(tuple(sides)))


class _Encoder:
    """Turns the state into JSON data.

    Pydantic only restores the state. It can't encode a Move file's path that is not valid UTF-8.
    """

    def __init__(self, game: SourceryState) -> None:
        self.catalogues: list[dict[str, Any]] = []
        self.written: list[Any] = []
        self._rulebook = game.edition_rulebook
        self._catalogue_indexes: dict[Catalogue, int] = {}
        self._written_indexes: dict[int, int] = {}  # By `id`, since catalogues share their parts.
        self._duel_catalogue = 0  # The index of the catalogue that the current duel plays with.

    def encode(self, value: object) -> Any:
        match value:
            case None | str() | int():
                return value
            case Duel():
                self._duel_catalogue = self._catalogue_index(value.catalogue)
                return [self.encode(field) for field in value._replace(reports=())]
            case Catalogue():
                return self._catalogue_index(value)
            case Template():
                return [self._duel_catalogue, value.name]
            case Trigger():
                return [self._duel_catalogue, value.template_name, value.name]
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

    def _catalogue_index(self, catalogue: Catalogue) -> int:
        if catalogue not in self._catalogue_indexes:
            self._catalogue_indexes[catalogue] = len(self.catalogues)
            sections = dict(catalogue.written)
            pieces = self._differences(sections.pop("pieces"), self._rulebook["pieces"])
            others = self._differences(sections, self._rulebook)
            self.catalogues.append({"pieces": pieces, "sections": others})
        return self._catalogue_indexes[catalogue]

    def _differences(
        self, current: Mapping[str, Any], standard: Mapping[str, Any]
    ) -> dict[str, int]:
        """Return an index into `written` for each value that differs from `standard`."""
        return {
            name: self._written_index(value)
            for name, value in current.items()
            # Text is compared, since `==` ignores the order of keys, and triggers fire in order.
            if value is not standard.get(name) and repr(value) != repr(standard.get(name))
        }

    def _written_index(self, value: object) -> int:
        if id(value) not in self._written_indexes:
            self._written_indexes[id(value)] = len(self.written)
            self.written.append(value)
        return self._written_indexes[id(value)]


class _Decoder:
    """Restores the `Compiled` fields for pydantic. It compiles only templates that are in play."""

    def __init__(self, game: SourceryState, saved: Mapping[str, Any]) -> None:
        def look_up(indexes: Mapping[str, int]) -> dict[str, Any]:
            return {name: saved["written"][index] for name, index in indexes.items()}

        self._catalogues: list[Catalogue] = []
        for differences in saved["catalogues"]:
            written = {**game.edition_rulebook, **look_up(differences["sections"])}
            written["pieces"] = written["pieces"] | look_up(differences["pieces"])
            self._catalogues.append(Catalogue(written, game.verbs))

    def restore(self, type_: type, saved: Any) -> object:
        restorers: dict[type, Any] = {
            Catalogue: self._catalogues.__getitem__,
            Template: self._template,
            Trigger: self._trigger,
            ParsedFormula: formula.parse,
            Setting: _restore_setting,
        }
        return restorers[type_](saved)

    def _template(self, saved: list[Any]) -> Template:
        index: int = saved[0]
        return self._catalogues[index].template(saved[1])

    def _trigger(self, saved: list[Any]) -> Trigger:
        triggers = self._template(saved).triggers
        return next(trigger for trigger in triggers if trigger.name == saved[2])


def _restore_setting(saved: Mapping[str, Any]) -> Setting:
    """Build a setting without checking it again. It was checked when its Move played."""
    fields = dict(saved)
    if "when" in fields:
        fields["when"] = formula.parse(fields["when"])
    if "order" in fields:
        fields["order"] = tuple(fields["order"])
    return Setting.model_construct(**fields)
